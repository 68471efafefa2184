/* The name nearest to a misspelling. */
#ifndef POKEMON_NOTATION_SUGGEST_H
#define POKEMON_NOTATION_SUGGEST_H

#include "core/names.h"
#include "pokemon/model/dex.h"

/* The nearest name that the generation has, in any language. The first adds to a search begun. */
void pokemon_offer_names(const Dex *dex, Kind kind, Nearest *nearest);
void pokemon_nearest(const Dex *dex, Kind kind, Text name, Nearest *nearest);

#endif
