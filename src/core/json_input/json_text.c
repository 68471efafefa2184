#include "core/json_input/json_text.h"

#include "core/unicode.h"

static const char escape_letters[] = "\"\\/bfnrt", escape_meanings[] = "\"\\/\b\f\n\r\t";

static bool is_odd(char c) { return (unsigned char)c < ' ' || (unsigned char)c >= 0x80; }

const char *json_find_odd_byte(Text text) {
    const uint64_t ones = UINT64_MAX / 0xFF;
    for (uint64_t word; text_size(text) >= sizeof word; text.at += sizeof word) {
        memcpy(&word, text.at, sizeof word);
        /* Taking a space from a control character sets its top bit. */
        if ((word | (word - ones * ' ')) & ones * 0x80) break;
    }
    while (!text_empty(text) && !is_odd(*text.at)) text.at++;
    return text.at;
}

/* Takes an escape, and gives its UTF-16 unit. */
static bool scan_escape(Text *text, uint32_t *unit) {
    if (text_size(*text) < 2 || text->at[0] != '\\') return false;
    const char *letter = memchr(escape_letters, text->at[1], sizeof escape_letters - 1);
    if (letter) {
        *unit = (uint32_t)escape_meanings[letter - escape_letters];
        text->at += 2;
        return true;
    }
    if (text_size(*text) < JSON_ESCAPE_SIZE || text->at[1] != 'u') return false;
    *unit = 0;
    for (size_t at = 2; at < JSON_ESCAPE_SIZE; at++) {
        char c = to_lower(text->at[at]);
        if (!is_digit(c) && (c < 'a' || c > 'f')) return false;
        *unit = *unit << 4 | (uint32_t)(is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    text->at += JSON_ESCAPE_SIZE;
    return true;
}

static bool is_continuation(char c) { return ((unsigned char)c & 0xC0) == 0x80; }

/* MTGJSON's translations are much of its file, and need no decoding to be found sound: after these
 * first bytes, any continuation is UTF-8. */
static bool pass_multibyte(Text *text) {
    unsigned char first = (unsigned char)*text->at;
    if (text_size(*text) >= 3 && is_continuation(text->at[1])) {
        size_t size = 0;
        if (first >= 0xC2 && first <= 0xDF) size = 2;
        if (first >= 0xE1 && first <= 0xEC && is_continuation(text->at[2])) size = 3;
        text->at += size;
        if (size > 0) return true;
    }
    return scan_character(text) != NOT_A_CHARACTER;
}

StringFault json_pass_characters(Text *text, const char *stop) {
    while (text->at < stop && *text->at != '"') {
        uint32_t unit;
        if (*text->at == '\\') {
            if (!scan_escape(text, &unit)) return STRING_BAD_ESCAPE;
        } else if (!is_odd(*text->at)) {
            text->at++;
        } else if ((unsigned char)*text->at < ' ') {
            return *text->at == '\n' || *text->at == '\r' ? STRING_UNCLOSED : STRING_CONTROL;
        } else if (!pass_multibyte(text)) {
            return STRING_NOT_UTF8;
        }
    }
    return STRING_SOUND;
}

static bool scan_either(Text *text, char one, char other) {
    bool found = !text_empty(*text) && (*text->at == one || *text->at == other);
    text->at += found;
    return found;
}

static bool pass_digits(Text *text) {
    const char *first = text->at;
    while (is_digit(scan_peek(text))) text->at++;
    return text->at > first;
}

static bool is_number(Text text) {
    scan_either(&text, '-', '-');
    if (!scan_either(&text, '0', '0') && !pass_digits(&text)) return false;
    if (scan_either(&text, '.', '.') && !pass_digits(&text)) return false;
    if (scan_either(&text, 'e', 'E')) {
        scan_either(&text, '+', '-');
        if (!pass_digits(&text)) return false;
    }
    return text_empty(text);
}

static bool is_word(Text text, const char *word) { return text_equal(text, text_of(word)); }

bool json_is_literal(Text text) {
    return is_word(text, "false") || is_word(text, "true") || is_word(text, "null") ||
           is_number(text);
}

static bool scan_escaped_character(Text *text, uint32_t *character) {
    uint32_t low;
    if (!scan_escape(text, character) || *character == 0) return false;
    if ((*character & 0xF800) != 0xD800) return true;
    if (*character >= 0xDC00 || !scan_escape(text, &low) || (low & 0xFC00) != 0xDC00) return false;
    *character = utf16_join(*character, low);
    return true;
}

bool json_decode(Text string, Out *out) {
    for (const char *escape; (escape = memchr(string.at, '\\', text_size(string))) != NULL;) {
        out_bytes(out, string.at, (size_t)(escape - string.at));
        string.at = escape;
        uint32_t character;
        char bytes[UTF8_MAX];
        if (!scan_escaped_character(&string, &character)) return false;
        out_bytes(out, bytes, utf8_encode(character, bytes));
    }
    out_bytes(out, string.at, text_size(string));
    return true;
}
