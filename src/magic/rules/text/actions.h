/* Carrying out what an ability says (608.2). */
#ifndef MAGIC_RULES_TEXT_ACTIONS_H
#define MAGIC_RULES_TEXT_ACTIONS_H

#include "magic/rules/steps/combat.h"

void actions_carry_out(Combat *combat, Trigger *trigger, const Action *actions);

#endif
