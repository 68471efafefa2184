/* A slice of text, and scanning from its front. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "arbitro/core.h"

#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* To MinGW's gcc, "printf" means Microsoft's old one, which C11 builds do not use. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

/* Borrowed, and not ended by a zero. */
typedef struct {
    const char *at, *end;
} Text;

static inline Text text_of(const char *string) { return (Text){string, string + strlen(string)}; }
static inline size_t text_size(Text text) { return (size_t)(text.end - text.at); }
static inline bool text_empty(Text text) { return text.at == text.end; }

static inline bool text_equal(Text one, Text other) {
    return text_size(one) == text_size(other) && !memcmp(one.at, other.at, text_size(one));
}

/* The ending of a noun after this number. */
#define plural(count) ((count) == 1 ? "" : "s")

/* ASCII only, whatever the locale. */
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_space(char c) { return c == ' ' || c == '\t'; }
static inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static inline char to_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c | 0x20 : c); }

/* The first byte, or 0 at the end. */
static inline char scan_peek(const Text *text) { return (char)(text_empty(*text) ? 0 : *text->at); }

static inline void scan_spaces(Text *text) {
    while (text->at < text->end && is_space(*text->at)) text->at++;
}

/* Skips spaces, then takes `c` if it is next. */
static inline bool scan_char(Text *text, char c) {
    scan_spaces(text);
    if (text_empty(*text) || *text->at != c) return false;
    text->at++;
    return true;
}

/* Takes a run of digits. A value past 64 bits reads as UINT64_MAX, so it cannot wrap. */
static inline bool scan_digits(Text *text, uint64_t *value) {
    const char *at = text->at;
    uint64_t sum = 0;
    for (; at < text->end && is_digit(*at); at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        bool fits = sum < UINT64_MAX / 10 || (sum == UINT64_MAX / 10 && digit <= UINT64_MAX % 10);
        sum = fits ? sum * 10 + digit : UINT64_MAX;
    }
    bool found = at > text->at;
    text->at = at;
    *value = sum;
    return found;
}

static inline Text text_trim(Text text) {
    scan_spaces(&text);
    while (text.end > text.at && is_space(text.end[-1])) text.end--;
    return text;
}

/* Skips spaces, then takes `phrase` in any letter case, unless that would cut a word in two.
 * A space in the phrase matches any run of spaces. */
bool scan_phrase(Text *text, const char *phrase);

/* Takes the text up to the first of `separators`, and that separator. Returns it trimmed. */
Text scan_field(Text *text, const char *separators);

/* Whether the text, trimmed, is `phrase` as scan_phrase matches it. */
bool text_is(Text text, const char *phrase);

/* Copies as much as fits, never half a character, and ends it with a zero. False if it was cut. */
bool text_copy(Text text, char *buffer, size_t capacity);

#endif
