/* UTF-8, and making text safe to show. */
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

static inline bool character_in(uint32_t character, uint32_t first, uint32_t last) {
    return character >= first && character <= last;
}

bool sets_direction(uint32_t character);

/* Whether a terminal would obey the character, or reorder its line, in place of showing it. */
bool is_control(uint32_t character);

enum { ESCAPE_SIZE = 8 };

/* Takes one character and returns it as it is safe to show: itself, a space for a tab, or an
 * escape such as \x1B, written in `buffer`, for a control character or a broken byte. */
Text scan_shown(Text *text, char buffer[ESCAPE_SIZE]);

/* Copies the text as scan_shown gives it, ending in "..." if it does not fit, and returns the size
 * of the copy. `capacity` is at least 4. */
size_t text_copy_shown(Text text, char *buffer, size_t capacity);

/* Copies the text with a space for each character that scan_shown would escape, and returns the
 * copy. `buffer` is as long as the text. */
Text text_blank_controls(Text text, char *buffer);

enum { QUOTATION_SIZE = 70 }; /* the room that a message gives to a user's text */

typedef struct {
    char string[QUOTATION_SIZE + 2];
} Quoted;

Quoted text_quoted(Text text);

/* Users' text for a "%s": in double quotes, and shortened if it is long. */
#define QUOTED(text) (text_quoted(text).string)

#endif
