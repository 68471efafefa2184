/* What happens before a player would get priority (117.5): state-based actions, and then triggered
 * abilities. */
#ifndef MAGIC_RULES_STEPS_STACK_H
#define MAGIC_RULES_STEPS_STACK_H

#include "magic/rules/steps/combat.h"

/* Up to where a player would get priority. False if the stack is empty, or the game is over. */
bool stack_fill(Combat *combat);

/* Goes on until nothing triggers, nothing is played and the stack is empty, or the game is over. */
void stack_resolve(Combat *combat);

/* Sets off the delayed abilities that wait for the end of combat (603.7). */
void stack_add_delayed(Combat *combat);

#endif
