#include "commands/reply.h"

#include "commands/retell.h"

#include <assert.h>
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
    if (reply->out.status == ARB_LIMIT)
        reply_note(reply, "%s", translated(reply->out.language, "out of memory"));
    return reply->out.status != ARB_OK ? reply->out.status : status;
}

void reply_note(Reply *reply, const char *format, ...) {
    char line[2 * ARB_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    char safe[ARB_MESSAGE_SIZE]; /* not allocated, so that it can report the lack of memory */
    text_copy_shown(text_of(line), safe, sizeof safe);
    snprintf(line, sizeof line, "arbitro: %s\n", safe);
    out_flush(&reply->out);
    const arb_host *host = reply->host;
    if (host->write) host->write(host->context, ARB_MESSAGES, line, strlen(line));
}

void reply_say(Reply *reply, const char *wording, const Said *values, size_t count) {
    const arb_host *host = reply->host;
    Out line = out_draft(&reply->out);
    out_string(&line, "arbitro: ");
    say_wording(&line, wording, values, count);
    out_char(&line, '\n');
    out_flush(&reply->out);
    if (host->write && line.status == ARB_OK)
        host->write(host->context, ARB_MESSAGES, line.bytes, line.size);
    out_free_draft(&line, &reply->out);
}

static void add_value(Json *json, const NamedValues *values, const NamedValue *value) {
    const char *name = named_name(values, value);
    if (value->kind == NAMED_NUMBER) {
        json_add_integer(json, name, value->number);
    } else if (value->kind == NAMED_STRING) {
        json_add_string(json, name, named_string(values, value, 0));
    } else {
        json_open_array(json, name);
        for (size_t i = 0; i < value->string_count; i++) {
            json_add_string(json, NULL, named_string(values, value, i));
        }
        json_close(json);
    }
}

static void add_values(Json *json, const char *key, const NamedValues *values) {
    json_open_object(json, key);
    for (size_t i = 0; i < values->count; i++) add_value(json, values, &values->items[i]);
    json_close(json);
}

/* English needs no memory, so that the lack of it can be reported. */
static void add_message(Json *json, const Refusal *fault) {
    if (json->out->language == IN_ENGLISH) {
        json_add_string(json, "message", fault->message);
        return;
    }
    Out message = out_draft(json->out);
    retell(&message, fault);
    json_add_text(json, "message", out_contents(&message));
    out_free_draft(&message, json->out);
}

static void add_fault(Json *json, const Refusal *fault) {
    add_message(json, fault);
    json_add_string(json, "code", fault->code);
    add_values(json, "arguments", &fault->arguments);
    add_values(json, "place", &fault->place);
}

static void note_refusal(Reply *reply, const Refusal *error) {
    if (reply->out.language == IN_ENGLISH) {
        reply_note(reply, "%s", error->message);
    } else {
        REPLY_SAY(reply, "{reason}", said_fault(error));
    }
}

void reply_refusal(Reply *reply, bool as_json, const Refusal *error) {
    if (reply->out.status != ARB_OK) return; /* that failure is the one to report */
    assert(error->code);
    if (!as_json) {
        note_refusal(reply, error);
        return;
    }
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_object(json, "error");
    json_add_string(json, "kind", arb_status_name(error->status));
    add_fault(json, error);
    json_close(json);
    json_close(json);
}

static void place_warnings(Reply *reply) {
    for (size_t at = 0; reply->line && at < reply->warnings.count; at++)
        refusal_in(&reply->warnings.items[at], "line", reply->line);
}

void reply_add_warnings(Reply *reply) {
    place_warnings(reply);
    json_open_array(&reply->json, "warnings");
    for (size_t at = 0; at < reply->warnings.count; at++) {
        json_open_object(&reply->json, NULL);
        add_fault(&reply->json, &reply->warnings.items[at]);
        json_close(&reply->json);
    }
    json_close(&reply->json);
}

void reply_end_warnings(Reply *reply, bool as_json) {
    if (reply->warnings.out_of_memory) reply->out.status = ARB_LIMIT;
    if (!as_json) place_warnings(reply);
    for (size_t at = 0; !as_json && at < reply->warnings.count; at++)
        REPLY_SAY(reply, "warning: {message}", said_fault(&reply->warnings.items[at]));
    warnings_free(&reply->warnings);
}
