#include "core/unicode.h"

#include "core/refusal.h"

#include <stdio.h>

uint32_t scan_character(Text *text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000}; /* longer spellings are not UTF-8 */
    uint32_t first = (unsigned char)*text->at++;
    if (first < 0x80) return first;
    size_t more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    if (first < 0xC0 || first > 0xF4 || text_size(*text) < more) return NOT_A_CHARACTER;
    uint32_t character = first & (0x3FU >> more);
    for (size_t i = 0; i < more; i++) {
        if ((text->at[i] & 0xC0) != 0x80) return NOT_A_CHARACTER;
        character = character << 6 | (uint32_t)(text->at[i] & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[more] || character > 0x10FFFF || surrogate) return NOT_A_CHARACTER;
    text->at += more;
    return character;
}

size_t utf8_encode(uint32_t character, char *bytes) {
    static const uint8_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    size_t more = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : character >= 0x80;
    for (size_t i = more; i > 0; i--, character >>= 6) bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[more] | character);
    return more + 1;
}

static bool within(uint32_t character, uint32_t first, uint32_t last) {
    return character >= first && character <= last;
}

static bool sets_direction(uint32_t c) {
    return within(c, 0x200E, 0x200F) || within(c, 0x202A, 0x202E) || within(c, 0x2066, 0x2069);
}

bool is_control(uint32_t c) {
    return c < 0x20 || within(c, 0x7F, 0x9F) || within(c, 0x2028, 0x2029) || sets_direction(c);
}

Text scan_shown(Text *text, char buffer[ESCAPE_SIZE]) {
    const char *start = text->at;
    uint32_t c = scan_character(text);
    if (c == '\t') return text_of(" ");
    if (c == NOT_A_CHARACTER) {
        c = (unsigned char)*start;
    } else if (!is_control(c)) {
        return (Text){start, text->at};
    }
    snprintf(buffer, ESCAPE_SIZE, c < 0x100 ? "\\x%02X" : "\\u%04X", (unsigned)(c & 0xFFFF));
    return text_of(buffer);
}

/* Soft hyphens, zero-width spaces, a BOM, and the selectors that turn a suit into an emoji. */
static bool is_invisible(uint32_t c) {
    return c == 0xAD || c == 0x200B || c == 0x2060 || c == 0xFEFF || within(c, 0xFE0E, 0xFE0F) ||
           sets_direction(c);
}

/* The ASCII character that was typed before a word processor or an input method changed it. */
static uint32_t plain_form(uint32_t c) {
    if (c == 0xA0 || within(c, 0x2000, 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) {
        return ' ';
    }
    if (within(c, 0x2018, 0x201B) || c == 0x2032 || c == 0x2BC || c == 0xB4) return '\'';
    if (within(c, 0x201C, 0x201F) || c == 0x2033) return '"';
    if (within(c, 0x2010, 0x2013) || c == 0x2212) return '-';
    if (within(c, 0xFF01, 0xFF5E)) return c - 0xFF01 + '!';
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
        size_t place = (size_t)(rest.at - text.at);
        uint32_t c = scan_character(&rest);
        if (c == NOT_A_CHARACTER || c == 0) return refuse_byte(text, place, error);
        if (!is_invisible(c)) end += utf8_encode(plain_form(c), end);
    }
    *clean = text_trim((Text){buffer, end});
    return ARB_OK;
}
