/* The best blocks. */
#ifndef MAGIC_SEARCH_BEST_BLOCKS_H
#define MAGIC_SEARCH_BEST_BLOCKS_H

#include "magic/search/advice.h"

/* As arb_magic_block, for a position that has passed position_check. */
arb_status best_blocks(const Position *position, const AdviceOptions *options,
                       const arb_search *settings, Advice *advice, Refusal *error);

/* The same for an attack that is known to be legal. Of each choice's result only the score is set.
 */
arb_status best_blocks_choose(const Position *position, const AdviceOptions *options,
                              const arb_search *settings, Advice *advice, Refusal *error);

/* That, strictly within the budget. Clears *saw_all if it may have missed blocks that tie. */
arb_status best_blocks_search(const Position *position, const AdviceOptions *options,
                              const arb_search *settings, Advice *advice, bool *saw_all,
                              Refusal *error);

#endif
