/* The most that one change or action can do to one permanent. */
#ifndef MAGIC_RULES_BOUNDS_OF_ACTION_H
#define MAGIC_RULES_BOUNDS_OF_ACTION_H

#include "magic/rules/bounds/survey.h"

Influence influence_of_change(const Survey *survey, const Change *change, bool may_end);

Influence influence_of_damage(Survey *survey, const Action *action, Reference target,
                              int64_t amount);

Influence influence_of_action(Survey *survey, const Action *action, Reference member, Range amount);

#endif
