/* A lone attacker's division in the first step, when damage simply adds up. Each blocker is then
 * killed now, killed in the last step, or spared. Only one that is killed now fails to strike back
 * or gain life, and damage that is left over now counts towards a later kill. */
#ifndef MAGIC_RULES_FIGHT_DIVISION_TWO_STEPS_H
#define MAGIC_RULES_FIGHT_DIVISION_TWO_STEPS_H

#include "magic/rules/fight/division.h"

/* Takes the best division. False if damage does not simply add up, or the numbers are too large. */
bool division_by_two_steps(Division *division);

#endif
