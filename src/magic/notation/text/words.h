/* Rules text as a list of words, with old and new wordings brought to one form. */
#ifndef MAGIC_NOTATION_TEXT_WORDS_H
#define MAGIC_NOTATION_TEXT_WORDS_H

#include "core/text.h"

enum { WORD_SIZE = 20 };

/* A word, a mark of punctuation, "'s", "~" for the card's own name, or "{}" for a run of symbols.
 * The last of a list is empty. */
typedef struct {
    Text printed;
    char text[WORD_SIZE]; /* in lower case; "?" if it is too long */
    bool is_capitalised;
} Word;

/* False if there are `capacity` words or more. */
bool words_split(Text line, const char *name, bool is_legendary, Word *words, size_t capacity);

#endif
