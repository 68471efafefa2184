/* From words to an answer. */
#ifndef COMMANDS_DISPATCH_H
#define COMMANDS_DISPATCH_H

#include "commands/reply.h"

/* Writes the answer or the refusal. In a batch both are JSON. */
arb_status dispatch(const char *const *words, bool in_batch, Reply *reply);

/* Writes only an answer, and leaves a refusal to the caller unless reply->reported is set. */
arb_status dispatch_answer(const char *const *words, bool in_batch, Reply *reply, Refusal *error);

#endif
