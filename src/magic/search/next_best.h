/* The next-best blocks. */
#ifndef MAGIC_SEARCH_NEXT_BEST_H
#define MAGIC_SEARCH_NEXT_BEST_H

#include "magic/search/advice.h"
#include "magic/search/blocks/state.h"

/* After block_search_solve, adds up to `wanted` more choices that survive, in order of score. They
 * differ by more than a swap of equal creatures, and in none could an attacker's blockers do as
 * well with one of them left out. Clears `proven` if the budget runs out. */
arb_status next_best_find(BlockSearch *search, size_t wanted, Advice *advice, Refusal *error);

#endif
