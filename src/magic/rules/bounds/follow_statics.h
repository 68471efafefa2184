/* What a static ability may do as it starts and stops applying. */
#ifndef MAGIC_RULES_BOUNDS_FOLLOW_STATICS_H
#define MAGIC_RULES_BOUNDS_FOLLOW_STATICS_H

#include "magic/rules/bounds/survey.h"

void follow_static(Survey *survey, const Holding *holding);

#endif
