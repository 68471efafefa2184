/* Surveys the abilities again and again, until no round finds more than the last assumed. */
#ifndef MAGIC_RULES_BOUNDS_ROUNDS_H
#define MAGIC_RULES_BOUNDS_ROUNDS_H

#include "magic/rules/bounds/influence.h"

/* The position is one that the opening has left, narrowed. */
arb_status influences_find(const Position *position, Influences *found, Refusal *error);

#endif
