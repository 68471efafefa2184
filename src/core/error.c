#include "core/error.h"

#include "core/unicode.h"

#include <stdarg.h>
#include <stdio.h>

/* Copies the text as it is safe to show, ending in "..." if it does not fit. */
static size_t copy_shown(Text text, char *buffer, size_t capacity) {
    static const char more[] = "...";
    size_t size = 0;
    while (!text_empty(text)) {
        char escape[ESCAPE_SIZE];
        Text shown = scan_shown(&text, escape);
        if (size + text_size(shown) + sizeof more > capacity) {
            memcpy(buffer + size, more, sizeof more);
            return size + sizeof more - 1;
        }
        memcpy(buffer + size, shown.at, text_size(shown));
        size += text_size(shown);
    }
    buffer[size] = 0;
    return size;
}

void error_set(arb_error *error, arb_status status, const char *format, ...) {
    if (!error) return;
    char message[2 * ARB_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    error->status = status;
    copy_shown(text_of(message), error->message, sizeof error->message);
}

void error_place(arb_error *error, const char *format, ...) {
    if (!error) return;
    char place[ARB_MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    error_set(error, error->status, "%s: %s", place, error->message);
}

Quoted text_quoted(Text text) {
    Quoted quoted = {"\""};
    size_t size = copy_shown(text, quoted.string + 1, sizeof quoted.string - 2);
    quoted.string[size + 1] = '"';
    return quoted;
}
