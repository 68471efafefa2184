/* What JSON's strings, numbers and words may hold (RFC 8259), and what its strings mean. */
#ifndef CORE_JSON_INPUT_JSON_TEXT_H
#define CORE_JSON_INPUT_JSON_TEXT_H

#include "core/out.h"

enum { JSON_ESCAPE_SIZE = sizeof "\\uFFFF" - 1 }; /* no character or escape is longer */

typedef enum {
    STRING_SOUND,
    STRING_BAD_ESCAPE,
    STRING_UNCLOSED,
    STRING_CONTROL,
    STRING_NOT_UTF8
} StringFault;

/* The first control character or byte that is not ASCII, or the end of the text. */
const char *json_find_odd_byte(Text text);

/* Passes the characters of a string that start before `stop`, and halts at its closing quote or at
 * a fault. The last of them may reach past `stop`. */
StringFault json_pass_characters(Text *text, const char *stop);

/* Whether the text is a number, true, false or null. */
bool json_is_literal(Text text);

/* Appends what a sound string says, given without its quotes. False if it has \u0000 or half of a
 * surrogate pair, which JSON allows and no text holds. */
bool json_decode(Text string, Out *out);

#endif
