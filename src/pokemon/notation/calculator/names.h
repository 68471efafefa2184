/* Finding the names at the front of some text, where nothing but spaces parts one from the next. */
#ifndef POKEMON_NOTATION_CALCULATOR_NAMES_H
#define POKEMON_NOTATION_CALCULATOR_NAMES_H

#include "pokemon/model/conditions.h"
#include "pokemon/notation/lookup.h"

enum { NAME_WORDS = 5 };

/* What the first word is, the first two are, and so on. */
typedef struct {
    Id ids[NAME_WORDS][KIND_COUNT];
    const char *ends[NAME_WORDS];
    size_t count;
} Openings;

void openings_find(Text text, Openings *openings);

/* How many words the longest name of that kind has, or 0. */
size_t openings_longest(const Openings *openings, Kind kind);

/* Takes one of the terms by its name or its word, and returns its place, or -1. */
int scan_term(Text *text, const Term *terms, int first, int end);

static inline Text scan_letters(Text *text) {
    scan_spaces(text);
    Text word = {text->at, text->at};
    while (is_letter(scan_peek(text))) word.end = ++text->at;
    return word;
}

/* As scan_phrase, but quick to fail. The text has no space at its front, and the phrase is in lower
 * case. */
static inline bool scan_words(Text *text, const char *phrase) {
    return to_lower(scan_peek(text)) == *phrase && scan_phrase(text, phrase);
}

#endif
