/* Whether declarations are legal as a whole (508.1, 509.1). */
#ifndef MAGIC_RULES_DECLARE_BLOCK_CHECK_H
#define MAGIC_RULES_DECLARE_BLOCK_CHECK_H

#include "magic/rules/declare/restrictions.h"

/* The name of the fact that costs of attacking and blocking are paid from. Without it, they are
 * taken to be paid. */
#define MANA_FACT "mana"

/* What only rules text asks of an attack: company, and costs. */
arb_status attack_check_text(const Player *player, Refusal *error);

/* Unless the position is plain, the attack's triggers have resolved. */
arb_status blocks_check(const Position *position, Refusal *error);

/* Whether rules text has changed how many may block or be blocked, who must, or at what cost. */
bool blocks_have_special_rules(const Position *position);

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

/* Those that are met by the blockers of one attacker or its band. "Must block" is counted for each
 * block of a creature that makes several, so this is a bound. */
int64_t group_requirements(const Position *position, uint32_t leader, const uint32_t *blockers,
                           size_t count);

/* The most that any legal blocks meet. Refuses with ARB_LIMIT if that cannot be worked out. If
 * `legal` is not NULL, such blocks are declared in it: it is a copy with none. */
arb_status blocks_most_requirements(const Position *position, int64_t *most, Position *legal,
                                    Refusal *error);

/* Adds a block, as the blocker's first if it has none. */
arb_status position_declare_block(Position *position, MoreBlock block, Refusal *error);

#endif
