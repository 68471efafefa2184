/* Where a command's answer and its refusals go. */
#ifndef COMMANDS_REPLY_H
#define COMMANDS_REPLY_H

#include "arbitro/run.h"
#include "core/json.h"
#include "core/say.h"
#include "core/warnings.h"

typedef struct {
    const arb_host *host;
    Out out;           /* the answer for people */
    Json json;         /* the answer under --json, written to the same buffer */
    Warnings warnings; /* of the question being answered */
    uint64_t line;     /* of that question in a stream, or 0 */
    bool reported;     /* the command has shown its own refusals, and only its status is left */
} Reply;

/* The reply must stay where it is until it is finished. */
void reply_start(Reply *reply, const arb_host *host);

/* Flushes and frees. Returns `status`, or the failure of the output itself. */
arb_status reply_finish(Reply *reply, arb_status status);

/* A line for standard error, after "arbitro: ". */
void reply_note(Reply *reply, const char *format, ...) PRINTF_LIKE(2);

/* The same in the reply's language, worded as for SAY. */
#define REPLY_SAY(reply, ...) reply_say(reply, WORDING_OF(Said, SAID, __VA_ARGS__))
void reply_say(Reply *reply, const char *wording, const Said *values, size_t count);

/* Shows a refusal: as a JSON answer, or on standard error. */
void reply_refusal(Reply *reply, bool as_json, const Refusal *error);

/* Adds the key `warnings` to an open object. */
void reply_add_warnings(Reply *reply);

/* After each question: shows its warnings on standard error, unless the answer was JSON, and clears
 * them. */
void reply_end_warnings(Reply *reply, bool as_json);

#endif
