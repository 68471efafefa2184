/* A list of groups of blockers for one band. */
#ifndef MAGIC_SEARCH_BLOCKS_POOL_H
#define MAGIC_SEARCH_BLOCKS_POOL_H

#include "magic/search/blocks/evaluator.h"

typedef struct {
    Tally tally;
    uint32_t requirements; /* the blocking requirements that it meets */
    bool kills;            /* an attacker */
    bool inexact;          /* as in Divider */
    uint32_t first, size;  /* in GroupPool.members */
} Group;

/* Starts as all zeros. The first group is the empty one. */
typedef struct {
    Group *groups;
    Member *members;
    size_t count, member_count, capacity, member_capacity;
    bool partial; /* some groups are missing or inexact */
} GroupPool;

/* Each of these two is false when out of memory. The group's `first` is ignored. */
bool pool_add(GroupPool *pool, Group group, const Member *members);
bool pool_copy(const GroupPool *pool, GroupPool *copy);

/* Takes out the groups from `first` up to `end`. */
void pool_remove(GroupPool *pool, size_t first, size_t end);

int64_t group_charge(const Group *group, const Member *members, const Prices *prices);

static inline int64_t pool_charge(const GroupPool *pool, const Group *group, const Prices *prices) {
    return group_charge(group, pool->members + group->first, prices);
}

static inline size_t pool_bytes(const GroupPool *pool) {
    return pool->count * sizeof(Group) + pool->member_count * sizeof(Member);
}

void pool_free(GroupPool *pool);

#endif
