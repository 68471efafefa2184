/* What may keep a Pokémon from using the move that it has taken up. */
#ifndef POKEMON_RULES_SINGLES_INTERRUPTIONS_H
#define POKEMON_RULES_SINGLES_INTERRUPTIONS_H

#include "pokemon/rules/singles/choices.h"

/* It counts a turn of sleep or confusion. */
Interruption interruption_of_move(Simulator *sim);

void hurt_in_confusion(Simulator *sim);

#endif
