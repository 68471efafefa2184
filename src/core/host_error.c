#include "core/host_error.h"

#include <stdarg.h>
#include <stdio.h>

void host_error_set(arb_error *error, arb_status status, const char *format, ...) {
    char message[2 * ARB_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    error_set(error, status, "%s", message);
}
