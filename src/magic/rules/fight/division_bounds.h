/* Bounds on a lone attacker's division in the first step, which mostly spare the search. */
#ifndef MAGIC_RULES_FIGHT_DIVISION_BOUNDS_H
#define MAGIC_RULES_FIGHT_DIVISION_BOUNDS_H

#include "magic/rules/fight/division.h"

/* What one of the combatant would deal to the lone attacker in the last step, up to its toughness.
 */
int64_t division_threat(const Division *division, const Combatant *combatant);

/* For a lone attacker in the first step: whether the best so far can be shown to be the best. If
 * not, it may set `cap` and `threat`. */
bool division_settled(Division *division);

#endif
