/* What an ability's actions may do, and to whom. */
#ifndef MAGIC_RULES_BOUNDS_FOLLOW_ACTIONS_H
#define MAGIC_RULES_BOUNDS_FOLLOW_ACTIONS_H

#include "magic/rules/bounds/survey.h"

void follow_selections(Survey *survey, const Selection *selection, bool is_attackers);

void follow_actions(Survey *survey, const Action *action);

#endif
