#include "core/unicode.h"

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

bool sets_direction(uint32_t c) {
    return character_in(c, 0x200E, 0x200F) || character_in(c, 0x202A, 0x202E) ||
           character_in(c, 0x2066, 0x2069);
}

bool is_control(uint32_t c) {
    return c < 0x20 || character_in(c, 0x7F, 0x9F) || character_in(c, 0x2028, 0x2029) ||
           sets_direction(c);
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

Text text_blank_controls(Text text, char *buffer) {
    char *end = buffer;
    while (!text_empty(text)) {
        const char *start = text.at;
        uint32_t c = scan_character(&text);
        Text kept = c == NOT_A_CHARACTER || is_control(c) ? text_of(" ") : (Text){start, text.at};
        memcpy(end, kept.at, text_size(kept));
        end += text_size(kept);
    }
    return (Text){buffer, end};
}

size_t text_copy_shown(Text text, char *buffer, size_t capacity) {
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

Quoted text_quoted(Text text) {
    Quoted quoted = {"\""};
    size_t size = text_copy_shown(text, quoted.string + 1, QUOTATION_SIZE);
    quoted.string[size + 1] = '"';
    return quoted;
}
