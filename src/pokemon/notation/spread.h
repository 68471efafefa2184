/* The level, nature, EVs and IVs of a set, as Showdown writes them. What cannot be read, or is out
 * of range, leaves the set as it was. */
#ifndef POKEMON_NOTATION_SPREAD_H
#define POKEMON_NOTATION_SPREAD_H

#include "pokemon/model/set.h"

void spread_read_level(Text text, Set *set);

/* The first of several choices: "Adamant / Jolly". */
void spread_read_nature(Text text, Set *set);

/* "0 Atk / 30 SpA" */
void spread_read_ivs(Text text, Set *set);

/* The same, and perhaps the nature too: by signs, as in "252+ Atk / - SpA", or by its name in
 * brackets at the end. */
void spread_read_evs(Text text, Set *set);

#endif
