/* Doing what a row says, where only a whole battle can. */
#ifndef POKEMON_RULES_SINGLES_EFFECTS_H
#define POKEMON_RULES_SINGLES_EFFECTS_H

#include "pokemon/rules/singles/simulator.h"

/* Returns whether it made a difference. */
bool perform_in_battle(Referee *referee, Role holder, const Held *held);

/* It never goes below 0, and returns whether there were any. */
bool spend_pp(Combatant *own, unsigned slot, int amount);

#endif
