#include "core/clean.h"

#include "core/unicode.h"

#include <stdio.h>

/* Soft hyphens, zero-width spaces, a BOM, and the selectors that turn a suit into an emoji. */
static bool is_invisible(uint32_t c) {
    return c == 0xAD || c == 0x200B || c == 0x2060 || c == 0xFEFF ||
           character_in(c, 0xFE0E, 0xFE0F) || sets_direction(c);
}

/* The ASCII character that was typed before a word processor or an input method changed it. */
static uint32_t plain_form(uint32_t c) {
    if (c == 0xA0 || character_in(c, 0x2000, 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) {
        return ' ';
    }
    if (character_in(c, 0x2018, 0x201B) || c == 0x2032 || c == 0x2BC || c == 0xB4) return '\'';
    if (character_in(c, 0x201C, 0x201F) || c == 0x2033) return '"';
    if (character_in(c, 0x2010, 0x2013) || c == 0x2212) return '-';
    if (character_in(c, 0xFF01, 0xFF5E)) return c - 0xFF01 + '!';
    return c == 0x3001 ? ',' : c;
}

static arb_status refuse_byte(Text text, size_t offset, Refusal *error) {
    char value[sizeof "0xFF"];
    snprintf(value, sizeof value, "0x%02X", (unsigned)(unsigned char)text.at[offset]);
    return REFUSE(error, ARB_SYNTAX, "not-utf8",
                  "byte {byte} ({value}) is not UTF-8 text; save or type it as UTF-8", offset + 1,
                  value);
}

arb_status text_clean(Text text, char *buffer, Text *clean, Refusal *error) {
    char *end = buffer;
    for (Text rest = text; !text_empty(rest);) {
        if ((signed char)*rest.at > 0) { /* ASCII stays as it is */
            *end++ = *rest.at++;
            continue;
        }
        size_t place = (size_t)(rest.at - text.at);
        uint32_t c = scan_character(&rest);
        if (c == NOT_A_CHARACTER || c == 0) return refuse_byte(text, place, error);
        if (!is_invisible(c)) end += utf8_encode(plain_form(c), end);
    }
    *clean = text_trim((Text){buffer, end});
    return ARB_OK;
}
