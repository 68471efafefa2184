/* Quick and legal blocks, for when the search has found none or cannot see them all. */
#ifndef MAGIC_SOLVE_GREEDY_H
#define MAGIC_SOLVE_GREEDY_H

#include "magic/solve/defence.h"

/* Adds to the blocks in `fallback`, and gives their score. It pays what it can, and always
 * finishes. */
arb_status greedy_block(Defence *defence, Score *score, arb_error *error);

#endif
