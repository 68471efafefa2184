/* What a battle takes from the referee's events: who fainted first, and what it must remember. */
#ifndef POKEMON_RULES_SINGLES_NOTICES_H
#define POKEMON_RULES_SINGLES_NOTICES_H

#include "pokemon/rules/singles/simulator.h"

void notice_event(Referee *referee, const Event *event);

/* If it has no HP, and the other has not fainted before it. */
void notice_faint(Simulator *sim, Role role);

#endif
