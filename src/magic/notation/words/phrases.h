/* Scanning Magic's vocabulary, which players spell loosely: first-strike, cant block, toxic2. */
#ifndef MAGIC_NOTATION_WORDS_PHRASES_H
#define MAGIC_NOTATION_WORDS_PHRASES_H

#include "core/refusal.h"

/* Takes the longest of some phrases, given in lower case with ", " between, that comes next. Case,
 * spaces, hyphens and apostrophes do not count, and a word is never cut in two. */
bool phrase_scan(Text *text, const char *phrases);

/* The same for one phrase in any case. */
bool phrase_scan_one(Text *text, Text phrase);

/* The next character but for spaces, in lower case, by which most phrases can be ruled out. */
static inline char phrase_initial(Text text) {
    scan_spaces(&text);
    return to_lower(scan_peek(&text));
}

/* Whether only spaces are left. */
static inline bool phrase_at_end(Text text) {
    scan_spaces(&text);
    return text_empty(text);
}

/* Takes a number from `least` to INT32_MAX. `what` names it in a refusal. */
arb_status phrase_number(Text *text, const char *what, int32_t least, int32_t *value,
                         Refusal *error);

/* Takes "a", "an" or a number from "one" to "ten". */
bool phrase_scan_numeral(Text *text, int32_t *value);

/* Adds to a total, unless the sum would pass what the released struct can hold. */
arb_status phrase_add(int32_t *total, int64_t amount, const char *what, Refusal *error);
arb_status phrase_add_wide(int64_t *total, int64_t amount, const char *what, Refusal *error);

#endif
