/* The rule among blocks that score the same, so that the answer does not depend on the order of the
 * search. The fewest creatures block. Then each attacker in turn is blocked if it can be, by as few
 * and then as early blockers as can be. */
#ifndef MAGIC_SEARCH_BLOCKS_TIES_H
#define MAGIC_SEARCH_BLOCKS_TIES_H

#include "magic/search/blocks/master.h"

/* After master_solve has reached the goal and finished, changes `chosen` to the first solution by
 * the rule that does as well. If `tie_budget` runs out, it is still one of those. */
arb_status ties_break(BlockSearch *search, Goal goal, const MasterResult *master, Refusal *error);

/* Below 0 if `one` comes first by the rule. Each is as ties_break leaves `chosen`. */
int ties_compare(const BlockSearch *search, const Picks *one, const Picks *other);

#endif
