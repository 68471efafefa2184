#include "core/host_error.h"

#include "core/unicode.h"

#include <stdarg.h>
#include <stdio.h>

void host_error_set(arb_error *error, arb_status status, const char *format, ...) {
    if (!error) return;
    char message[2 * ARB_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    error->status = status;
    text_copy_shown(text_of(message), error->message, sizeof error->message);
}
