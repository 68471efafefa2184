/* Priority (117): when the players may play their tricks, and which are worth trying. */
#ifndef MAGIC_RULES_STEPS_PRIORITY_H
#define MAGIC_RULES_STEPS_PRIORITY_H

#include "magic/rules/steps/combat.h"

/* For the rest of the step, in which the players may or may not get priority. */
void priority_start(Combat *combat, bool is_given);

/* Lets the active player and then the other play one trick. False if both pass. */
bool priority_offer(Combat *combat);

/* At the end of a step: makes the line illegal if a given play could not be made in it. It is then
 * refused, unless `error` is NULL. */
arb_status plays_check(Combat *combat, Refusal *error);

#endif
