#include "refusals.h"

#include "commands/reply.h"
#include "host.h"

arb_status refusal_answer(const Refusal *refusal, arb_status status) {
    static const arb_host writer = {.write = write_output};
    if (status == ARB_OK) return ARB_OK;
    Reply reply;
    reply_start(&reply, &writer);
    reply_refusal(&reply, true, refusal);
    return reply_finish(&reply, status);
}
