/* Blocking requirements (509.1c) beside the special rules that the integer program of
 * requirements.c has no rows for. It is a plain search, with a bound. */
#ifndef MAGIC_RULES_DECLARE_SPECIAL_REQUIREMENTS_H
#define MAGIC_RULES_DECLARE_SPECIAL_REQUIREMENTS_H

#include "magic/model/position.h"

static inline uint32_t attacker_least_blockers(const Permanent *attacker) {
    return (uint32_t)most_of(attacker->least_blockers,
                             1 + creature_has(attacker, ARB_MAGIC_MENACE));
}

/* The requirements that are met by this block, but for the two that any block of either meets.
 * Nobody has to pay a cost to meet one (509.1c). */
static inline int64_t pair_requirements(const Permanent *attacker, uint32_t number,
                                        const Permanent *blocker) {
    return blocker->block_cost
               ? 0
               : creature_has(attacker, ARB_MAGIC_LURE) + (blocker->must_block == number);
}

/* As blocks_most_requirements. */
arb_status special_requirements_find(const Position *position, int64_t *most, Position *legal,
                                     Refusal *error);

#endif
