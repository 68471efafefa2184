/* Matching names as people type them, and suggesting the one that they meant. */
#ifndef CORE_NAMES_H
#define CORE_NAMES_H

#include "core/refusal.h"

enum { NAME_KEY_SIZE = 192 };

/* Writes the key that all spellings of a name share, ended by a zero, and returns its length.
 * Case, spaces, punctuation, full width and accents on Latin letters go; kana and Hangul are
 * composed; other marks stay. A name too long for a key gives length 0. */
size_t name_key(Text name, char key[NAME_KEY_SIZE]);

/* Whether two names have the same key, and it is not empty. */
bool names_match(Text one, Text other);

/* Offer it every valid name, and it keeps the one nearest to a misspelling. */
typedef struct {
    Text typed;
    char key[NAME_KEY_SIZE];
    size_t key_size, distance;
    char best[NAME_KEY_SIZE]; /* empty while nothing is near enough */
} Nearest;

void nearest_start(Nearest *nearest, Text typed);
void nearest_offer(Nearest *nearest, Text candidate);

/* Sets the error to: unknown WHAT "typed"; did you mean "best"? */
void nearest_explain(const Nearest *nearest, const char *what, Refusal *error);
#define REFUSE_UNKNOWN(error, what, nearest) (nearest_explain(nearest, what, error), ARB_UNKNOWN)

/* Finds a name in a list that ends with NULL, or refuses it with the nearest. */
arb_status name_find(Text name, const char *const *names, const char *what, int *index,
                     Refusal *error);

#endif
