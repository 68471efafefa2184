/* Completing a name from part of it. */
#ifndef POKEMON_NOTATION_COMPLETE_H
#define POKEMON_NOTATION_COMPLETE_H

#include "pokemon/model/dex.h"

typedef struct {
    Id ids[FORM_END];
    size_t count;
} Completions;

/* The name itself, then those that start with the text, those that hold it, and species whose name
 * starts with it in another language. With nothing that fits, it offers the nearest spelling. */
void pokemon_complete(const Dex *dex, Kind kind, int language, Text typed, Completions *found);

#endif
