#include "core/out.h"

#include "core/list.h"
#include "core/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { SINK_CHUNK = 1 << 16, MOST_PLACES = 9 };

void out_flush(Out *out) {
    if (!out->sink || out->size == 0) return;
    if (out->status == ARB_OK && !out->sink(out->sink_data, out->bytes, out->size)) {
        out->status = ARB_IO;
    }
    out->size = 0;
}

bool out_make_room(Out *out, size_t size) {
    if (out->capacity >= SINK_CHUNK) out_flush(out);
    if (out->status != ARB_OK) return false;
    size_t needed = out->size + size;
    if (out->sink && needed < SINK_CHUNK) needed = SINK_CHUNK;
    char *bytes = list_reserve(out->bytes, &out->capacity, needed, 1);
    if (!bytes) {
        out->status = ARB_LIMIT;
        return false;
    }
    out->bytes = bytes;
    return true;
}

void out_free(Out *out) {
    free(out->bytes);
    out->bytes = NULL;
    out->size = out->capacity = 0;
}

void out_free_draft(Out *draft, Out *out) {
    if (out->status == ARB_OK) out->status = draft->status;
    out_free(draft);
}

void out_repeat(Out *out, const char *string, size_t times) {
    for (size_t i = 0; i < times; i++) out_string(out, string);
}

static void out_digits(Out *out, uint64_t value, int least_digits) {
    char digits[20];
    size_t at = sizeof digits;
    for (; value > 0 || least_digits > 0; value /= 10, least_digits--) {
        digits[--at] = (char)('0' + value % 10);
    }
    out_bytes(out, digits + at, sizeof digits - at);
}

static uint64_t magnitude(int64_t value) { return value < 0 ? -(uint64_t)value : (uint64_t)value; }

void out_integer(Out *out, int64_t value) {
    if (value < 0) out_char(out, '-');
    out_digits(out, magnitude(value), 1);
}

void out_format(Out *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t room = (size_t)size + 1;
    if (size <= 0 || (out->capacity - out->size < room && !out_make_room(out, room))) return;
    va_start(arguments, format);
    vsnprintf(out->bytes + out->size, room, format, arguments);
    va_end(arguments);
    out->size += (size_t)size;
}

static void out_decimal(Out *out, int64_t numerator, int64_t denominator, int places, bool trim) {
    uint64_t divisor = magnitude(denominator), whole = magnitude(numerator) / divisor;
    uint64_t rest = magnitude(numerator) % divisor, fraction = 0, unit = 1;
    for (int i = 0; i < places; i++, unit *= 10) {
        fraction = 10 * fraction + 10 * rest / divisor;
        rest = 10 * rest % divisor;
    }
    if (2 * rest >= divisor) fraction++;
    whole += fraction / unit;
    fraction %= unit;
    for (; trim && places > 0 && fraction % 10 == 0; places--) fraction /= 10;
    if ((numerator < 0) != (denominator < 0) && (whole || fraction)) out_char(out, '-');
    out_digits(out, whole, 1);
    if (places == 0) return;
    /* Translators: the decimal mark. */
    out_string(out, trim ? "." : translated(out->language, "."));
    out_digits(out, fraction, places);
}

void out_fraction(Out *out, int64_t numerator, int64_t denominator) {
    out_decimal(out, numerator, denominator, MOST_PLACES, true);
}

void out_fixed(Out *out, int64_t numerator, int64_t denominator, int places) {
    out_decimal(out, numerator, denominator, places, false);
}

void out_untrusted(Out *out, Text text) {
    while (!text_empty(text)) {
        char escape[ESCAPE_SIZE];
        Text shown = scan_shown(&text, escape);
        out_bytes(out, shown.at, text_size(shown));
    }
}

void out_style(Out *out, Style style) {
    static const char codes[][5] = {"0", "0;1", "0;2", "0;31", "0;32", "0;33", "0;34", "0;36"};
    if (out->colour) out_format(out, "\033[%sm", codes[style]);
}
