#include "core/text.h"

static bool is_word_byte(char c) { return is_letter(c) || is_digit(c) || (c & 0x80); }

bool scan_phrase(Text *text, const char *phrase) {
    Text rest = *text;
    scan_spaces(&rest);
    const char *start = rest.at;
    for (; *phrase; phrase++) {
        if (*phrase == ' ' && is_space(scan_peek(&rest))) {
            scan_spaces(&rest);
        } else if (to_lower(scan_peek(&rest)) == to_lower(*phrase)) {
            rest.at++;
        } else {
            return false;
        }
    }
    if (rest.at > start && is_word_byte(rest.at[-1]) && is_word_byte(scan_peek(&rest)))
        return false;
    *text = rest;
    return true;
}

Text scan_field(Text *text, const char *separators) {
    Text field = {text->at, text->at};
    while (field.end < text->end && !(*field.end && strchr(separators, *field.end))) field.end++;
    text->at = field.end < text->end ? field.end + 1 : field.end;
    return text_trim(field);
}

bool text_is(Text text, const char *phrase) {
    return scan_phrase(&text, phrase) && text_empty(text_trim(text));
}

bool text_copy(Text text, char *buffer, size_t capacity) {
    size_t size = text_size(text);
    bool fits = size < capacity;
    if (!fits) {
        size = capacity - 1;
        while (size > 0 && (text.at[size] & 0xC0) == 0x80) size--;
    }
    if (size > 0) memcpy(buffer, text.at, size);
    buffer[size] = 0;
    return fits;
}
