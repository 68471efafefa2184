/* A lone attacker's division as a knapsack. */
#ifndef MAGIC_RULES_FIGHT_DIVISION_KNAPSACK_H
#define MAGIC_RULES_FIGHT_DIVISION_KNAPSACK_H

#include "magic/rules/fight/division.h"

/* The knapsack's item for killing creatures of this combatant. */
Item division_kill(const Division *division, const Combatant *combatant);

/* Fills the knapsack from the targets' items, and returns the material of what it takes. */
int64_t division_fill(Division *division, int64_t room);

/* For a lone attacker. Takes the division that kills every blocker with no damage to waste on
 * prevention, if there is one and nothing can be better. */
bool division_kill_all(Division *division);

/* For a lone attacker: the best kills of this step, with and without trampling. In the last step
 * one of them is the best division. */
void division_by_knapsack(Division *division);

/* For a lone attacker: the most of so much damage that can trample over; 0 or less for none. */
int64_t division_excess(const Division *division, int64_t damage);

#endif
