/* The groups of blockers that are worth putting in front of one band. A group is left out when a
 * part of it does as well in every way, so the best blocks are always made of those that remain. */
#ifndef MAGIC_SEARCH_BLOCKS_GROUPS_H
#define MAGIC_SEARCH_BLOCKS_GROUPS_H

#include "magic/search/blocks/pool.h"

enum { GROUP_KIND_LIMIT = 200 };

/* What the search for groups may take. */
typedef struct {
    size_t bytes;
    uint64_t work; /* in nodes, about */
} PoolLimits;

/* Finds all the groups or, if the allowance is too small, all up to some size. False when out of
 * memory. */
bool pool_fill(GroupPool *pool, Evaluator *evaluator, const BlockProblem *problem, const Band *band,
               PoolLimits limits);

/* The groups that are wanted: those that none of the prices charges more than its `most`. */
typedef struct {
    const Prices *prices;
    size_t count;
    int64_t most[STAGE_COUNT];
    bool narrows;  /* each group that is found lowers the last `most` to below its own charge */
    int64_t floor; /* set to a charge, at the last prices, that only the empty group can be below */
} Filters;

/* How a search for more groups went. */
typedef struct {
    bool grew;
    bool stopped; /* for want of work, memory or depth */
    bool inexact; /* as in Divider */
    uint64_t work;
} Round;

/* Adds the groups that are wanted, whether or not it has them. False when out of memory. */
bool pool_extend(GroupPool *pool, Evaluator *evaluator, const BlockProblem *problem,
                 const Band *band, PoolLimits limits, Filters *filters, Round *round);

#endif
