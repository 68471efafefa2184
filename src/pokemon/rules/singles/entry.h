/* Coming in, Terastallizing, and gaining an ability. */
#ifndef POKEMON_RULES_SINGLES_ENTRY_H
#define POKEMON_RULES_SINGLES_ENTRY_H

#include "pokemon/rules/singles/simulator.h"

/* Before either has come in. */
BattleState state_at_start(const OneOnOne *question);

/* The same, or else the state that the question goes on from, with an entry that changes nothing.
 */
BattleState first_state(const OneOnOne *question);

void play_entry(Simulator *sim);

void terastallize(Simulator *sim, Role role);

/* An ability that has taken another's place acts as on entry. */
void start_new_abilities(Simulator *sim);

#endif
