/* How often a triggered ability may be set off, and by whom. */
#ifndef MAGIC_RULES_BOUNDS_FOLLOW_TRIGGERS_H
#define MAGIC_RULES_BOUNDS_FOLLOW_TRIGGERS_H

#include "magic/rules/bounds/survey.h"

void follow_trigger(Survey *survey, const Ability *ability, Reference holder, int32_t keyword_n);

void follow_keywords(Survey *survey);

void follow_delayed(Survey *survey, const Trigger *trigger);

#endif
