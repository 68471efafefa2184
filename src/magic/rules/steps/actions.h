/* Carrying out what an ability says (608.2). */
#ifndef MAGIC_RULES_STEPS_ACTIONS_H
#define MAGIC_RULES_STEPS_ACTIONS_H

#include "magic/rules/steps/combat.h"

void actions_carry_out(Combat *combat, Trigger *trigger, const Action *actions);

/* Carries out what else the replacement effects that have applied do. False if there was none. */
bool replacements_finish(Combat *combat);

#endif
