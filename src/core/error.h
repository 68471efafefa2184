/* Making refusals. Every function here accepts a NULL error. */
#ifndef CORE_ERROR_H
#define CORE_ERROR_H

#include "core/text.h"

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Returns a failed status to the caller. Only for use where nothing is left to free. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        arb_status tried = (call);                                                                 \
        if (tried != ARB_OK) return tried;                                                         \
    } while (0)

/* A message starts in lower case and has no full stop. Control characters and broken UTF-8 in it
 * are escaped, so users' text may go in as it is. */
void error_set(arb_error *error, arb_status status, const char *format, ...) PRINTF_LIKE(3);

/* Puts "PLACE: " before the message, such as "attacker 2: ". */
void error_place(arb_error *error, const char *format, ...) PRINTF_LIKE(2);

/* `return FAIL(error, ARB_SYNTAX, "...")`. Macros, so that analysers see the status returned. */
#define FAIL(error, status, ...) (error_set(error, status, __VA_ARGS__), (status))
#define FAIL_MEMORY(error) FAIL(error, ARB_LIMIT, "out of memory")

typedef struct {
    char string[72];
} Quoted;

Quoted text_quoted(Text text);

/* Users' text for a "%s": in double quotes, and shortened if it is long. */
#define QUOTED(text) (text_quoted(text).string)

#endif
