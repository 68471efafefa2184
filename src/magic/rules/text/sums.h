/* What all the abilities that can matter come to together: a position's footprint and relevance. */
#ifndef MAGIC_RULES_TEXT_SUMS_H
#define MAGIC_RULES_TEXT_SUMS_H

#include "magic/model/position.h"

/* From the own holdings that are marked `has_begun`, and from what has begun in this combat. */
void relevance_sum_up(Position *position);

/* Whether it can still change the score once the last combat damage has been dealt. */
bool ability_matters_late(const Relevance *relevance, const Ability *ability);

/* By the Happenings that are possible. */
static inline bool may_be_set_off(uint32_t possible, const Ability *ability) {
    bool waits = ability->cues || ability->kind == ABILITY_CREW || ability_is_trick(ability);
    return ability->kind != ABILITY_BETWEEN && (!waits || ability->footprint.listens & possible);
}

#endif
