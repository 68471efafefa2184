/* The best blocks for a goal, when the pools may lack groups. For each part of the goal in turn:
 *
 * 1. The relaxed master problem suggests prices, and each pool gains the groups that are cheapest
 *    at those, until none is cheaper than what it has. That bounds the cost.
 * 2. The pools give good blocks, and so a gap between their cost and the bound.
 * 3. Every group within that gap of the cheapest is listed. No other can be in blocks as good. */
#ifndef MAGIC_SEARCH_BLOCKS_COLUMN_GENERATION_H
#define MAGIC_SEARCH_BLOCKS_COLUMN_GENERATION_H

#include "magic/search/blocks/master.h"

typedef struct {
    MasterResult master; /* as if the pools had every group; its blocks are in BlockSearch.found */
    bool exact;          /* as in BlockResult */
} GoalResult;

/* After pools_generate. The goal has no ceiling. */
arb_status goal_solve(BlockSearch *search, Goal goal, GoalResult *result, Refusal *error);

#endif
