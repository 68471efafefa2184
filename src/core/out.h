/* Buffered output. A failure is kept in `status`, so printers need not check each call. */
#ifndef CORE_OUT_H
#define CORE_OUT_H

#include "core/language.h"
#include "core/refusal.h"

typedef bool OutSink(void *data, const char *bytes, size_t size);

/* All zeros is an empty buffer that grows. With a sink it is passed on whenever it fills. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    OutSink *sink;
    void *sink_data;
    bool colour;
    Language language;
    arb_status status; /* ARB_LIMIT when memory ran out, ARB_IO when the sink failed */
} Out;

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_BLUE,
    STYLE_CYAN
} Style;

bool out_make_room(Out *out, size_t size);
void out_flush(Out *out);
void out_free(Out *out);

/* An empty buffer for part of the text of `out`: in its language, and without colour. */
static inline Out out_draft(const Out *out) { return (Out){.language = out->language}; }

/* Frees a buffer that held part of the text of `out`. If it failed, so has `out`. */
void out_free_draft(Out *draft, Out *out);

static inline void out_bytes(Out *out, const void *bytes, size_t size) {
    if (size == 0 || (out->capacity - out->size < size && !out_make_room(out, size))) return;
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

static inline void out_char(Out *out, char c) { out_bytes(out, &c, 1); }
static inline void out_string(Out *out, const char *s) { out_bytes(out, s, strlen(s)); }

/* What a buffer with no sink holds. */
static inline Text out_contents(const Out *out) {
    return out->size ? (Text){out->bytes, out->bytes + out->size} : text_of("");
}

void out_repeat(Out *out, const char *string, size_t times);
void out_integer(Out *out, int64_t value);

/* Never %f, which follows the locale: use out_fraction or out_fixed. */
void out_format(Out *out, const char *format, ...) PRINTF_LIKE(2);

/* numerator / denominator to at most nine places, with no trailing zeros: 0.625, 2. */
void out_fraction(Out *out, int64_t numerator, int64_t denominator);

/* The same, rounded to exactly `places`, and for people: 65.0, or 65,0 in Italian. */
void out_fixed(Out *out, int64_t numerator, int64_t denominator, int places);

/* Text that came from a user or a file, with control characters and broken bytes escaped. */
void out_untrusted(Out *out, Text text);

/* Holds until STYLE_PLAIN. Does nothing without colour. */
void out_style(Out *out, Style style);

#endif
