/* What a battle's state has to keep. The less that it keeps, the more of its moments are equal. */
#ifndef POKEMON_RULES_SINGLES_MEMORY_H
#define POKEMON_RULES_SINGLES_MEMORY_H

#include "pokemon/rules/singles/simulator.h"

/* From the rows of both sets. */
void decide_memory(Simulator *sim, const BattleState *start);

/* Of those PP, the ones that will last so many turns. */
void mark_ample_pp(const Simulator *sim, Side side, int turns, uint8_t pp[SLOT_COUNT]);

/* Marks as ample the PP that will last to the simulator's horizon. */
void forget_ample_pp(Simulator *sim);

#endif
