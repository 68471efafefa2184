/* Quick and legal blocks, for when the search has found none or cannot see them all. */
#ifndef MAGIC_SEARCH_BLOCKS_GREEDY_H
#define MAGIC_SEARCH_BLOCKS_GREEDY_H

#include "magic/search/blocks/state.h"

/* Adds to the blocks in `fallback`, and gives their score. It pays what it can, and always
 * finishes. */
arb_status greedy_block(BlockSearch *search, Score *score, Refusal *error);

#endif
