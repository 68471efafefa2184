/* A host's callbacks fail with a released arb_error, which has a status and a message but no code.
 * The library gives it one where it makes the call. */
#ifndef CORE_HOST_ERROR_H
#define CORE_HOST_ERROR_H

#include "core/refusal.h"

/* For the project's own hosts. `error` may be NULL, and users' text may go in as it is. */
void host_error_set(arb_error *error, arb_status status, const char *format, ...) PRINTF_LIKE(3);
#define HOST_ERROR(error, status, ...) (host_error_set(error, status, __VA_ARGS__), (status))
#define HOST_ERROR_MEMORY(error) HOST_ERROR(error, ARB_LIMIT, "out of memory")

/* Makes `error` ready for a callback, which may leave it untouched, and returns it. */
static inline arb_error *host_error_blank(arb_error *error) {
    error->message[0] = error->message[ARB_MESSAGE_SIZE - 1] = 0;
    return error;
}

#endif
