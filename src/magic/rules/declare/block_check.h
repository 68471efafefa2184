/* Whether declarations are legal as a whole (508.1, 509.1). */
#ifndef MAGIC_RULES_DECLARE_BLOCK_CHECK_H
#define MAGIC_RULES_DECLARE_BLOCK_CHECK_H

#include "magic/rules/declare/restrictions.h"
#include "magic/rules/declare/special_requirements.h"

/* The name of the fact that costs of attacking and blocking are paid from. Without it, they are
 * taken to be paid. */
#define MANA_FACT "mana"

/* What only rules text asks of an attack: company, and costs. */
arb_status attack_check_text(const Player *player, Refusal *error);

/* Unless the position is plain, the attack's triggers have resolved. */
arb_status blocks_check(const Position *position, Refusal *error);

/* Whether rules text has changed how many may block or be blocked, who must, or at what cost. */
bool blocks_have_special_rules(const Position *position);

/* Those that are met by the blockers of one attacker or its band. "Must block" is counted for each
 * block of a creature that makes several, so this is a bound. */
int64_t group_requirements(const Position *position, uint32_t leader, const uint32_t *blockers,
                           size_t count);

/* The most that any legal blocks meet. Refuses with ARB_LIMIT if that cannot be worked out. If
 * `legal` is not NULL, such blocks are declared in it: it is a copy with none. */
arb_status blocks_most_requirements(const Position *position, int64_t *most, Position *legal,
                                    Refusal *error);

#endif
