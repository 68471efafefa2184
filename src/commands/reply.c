#include "commands/reply.h"

#include <stdarg.h>
#include <stdio.h>

static bool write_answer(void *data, const char *bytes, size_t size) {
    const arb_host *host = ((Reply *)data)->host;
    return !host->write || host->write(host->context, ARB_ANSWERS, bytes, size);
}

void reply_start(Reply *reply, const arb_host *host) {
    *reply = (Reply){.host = host};
    reply->out = (Out){.sink = write_answer, .sink_data = reply, .colour = host->colour};
    reply->json.out = &reply->out;
}

arb_status reply_finish(Reply *reply, arb_status status) {
    out_flush(&reply->out);
    out_free(&reply->out);
    if (reply->out.status == ARB_LIMIT) reply_note(reply, "out of memory");
    return reply->out.status != ARB_OK ? reply->out.status : status;
}

void reply_note(Reply *reply, const char *format, ...) {
    char line[2 * ARB_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    arb_error safe; /* needs no allocation, so that it can report the lack of memory */
    error_set(&safe, ARB_OK, "%s", line);
    snprintf(line, sizeof line, "arbitro: %s\n", safe.message);
    out_flush(&reply->out);
    const arb_host *host = reply->host;
    if (host->write) host->write(host->context, ARB_MESSAGES, line, strlen(line));
}

void reply_refusal(Reply *reply, bool as_json, const Refusal *error) {
    if (reply->out.status != ARB_OK) return; /* that failure is the one to report */
    if (!as_json) {
        reply_note(reply, "%s", error->message);
        return;
    }
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_object(json, "error");
    json_add_string(json, "kind", arb_status_name(error->status));
    json_add_string(json, "message", error->message);
    json_close(json);
    json_close(json);
}
