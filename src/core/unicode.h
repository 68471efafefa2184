/* UTF-8, and undoing what word processors do to text. */
#ifndef CORE_UNICODE_H
#define CORE_UNICODE_H

#include "core/text.h"

enum { UTF8_MAX = 4, NOT_A_CHARACTER = 0x110000 };

/* Takes one character from text that is not empty. A broken byte gives NOT_A_CHARACTER. */
uint32_t scan_character(Text *text);

/* Returns the number of bytes written, at most UTF8_MAX. */
size_t utf8_encode(uint32_t character, char *bytes);

/* The character that a UTF-16 surrogate pair stands for. */
static inline uint32_t utf16_join(uint32_t high, uint32_t low) {
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

/* Whether a terminal would obey the character, or reorder its line, in place of showing it. */
bool is_control(uint32_t character);

enum { ESCAPE_SIZE = 8 };

/* Takes one character and returns it as it is safe to show: itself, a space for a tab, or an
 * escape such as \x1B, written in `buffer`, for a control character or a broken byte. */
Text scan_shown(Text *text, char buffer[ESCAPE_SIZE]);

/* Writes the text with odd spaces, curly quotes and minus signs made plain, invisible marks
 * dropped and both ends trimmed. `buffer` needs text_size(text) bytes. Refuses broken UTF-8. */
arb_status text_clean(Text text, char *buffer, Text *clean, arb_error *error);

#endif
