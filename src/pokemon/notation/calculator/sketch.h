/* An encounter while it is being read. A phrase leaves some things to be understood from the move,
 * so nothing is settled until both Pokémon and the move are known. */
#ifndef POKEMON_NOTATION_CALCULATOR_SKETCH_H
#define POKEMON_NOTATION_CALCULATOR_SKETCH_H

#include "pokemon/notation/calculator/mention.h"

/* The move is that of the attacker's phrase. Nothing is checked yet. */
void encounter_of_mentions(const Dex *dex, const Mention given[ROLE_COUNT], Encounter *encounter,
                           Warnings *warnings);

#endif
