/* The groups of blockers that are worth putting in front of one band. A group is left out when a
 * part of it does as well in every way, so the best blocks are always made of those that remain. */
#ifndef MAGIC_SEARCH_BLOCKS_GROUPS_H
#define MAGIC_SEARCH_BLOCKS_GROUPS_H

#include "magic/search/blocks/evaluator.h"

typedef struct {
    Tally tally;
    uint32_t requirements; /* the blocking requirements that it meets */
    uint32_t first, size;  /* in GroupPool.members */
} Group;

/* Starts as all zeros. The first group is the empty one. */
typedef struct {
    Group *groups;
    Member *members;
    size_t count, member_count, capacity, member_capacity;
    bool inexact; /* as in Divider */
    bool partial; /* that, or some groups are missing */
} GroupPool;

enum { GROUP_KIND_LIMIT = 200 };

/* What the search for groups may take. */
typedef struct {
    size_t bytes;
    uint64_t work; /* in nodes, about */

    /* If there are prices, for each kind of blocker: leave out a group once the price of its
     * blockers, plus `scale` times the worth of those that it loses, is past `room`. */
    const int64_t *prices;
    int64_t scale, room;
} PoolLimits;

/* Finds all the groups or, if the allowance is too small, all up to some size. False when out of
 * memory. */
bool pool_fill(GroupPool *pool, Evaluator *evaluator, const BlockProblem *problem, const Band *band,
               PoolLimits limits);

static inline size_t pool_bytes(const GroupPool *pool) {
    return pool->count * sizeof(Group) + pool->member_count * sizeof(Member);
}

void pool_free(GroupPool *pool);

#endif
