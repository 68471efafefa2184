#include "magic/search/blocks/pool.h"

#include "core/list.h"

#include <stdlib.h>

bool pool_add(GroupPool *pool, Group group, const Member *members) {
    Group *groups = list_reserve(pool->groups, &pool->capacity, pool->count + 1, sizeof *groups);
    if (groups) pool->groups = groups;
    Member *room = list_reserve(pool->members, &pool->member_capacity,
                                pool->member_count + group.size, sizeof *room);
    if (room) pool->members = room;
    if (!groups || !room) return false;
    group.first = (uint32_t)pool->member_count;
    groups[pool->count++] = group;
    memcpy(room + group.first, members, group.size * sizeof *room);
    pool->member_count += group.size;
    return true;
}

bool pool_copy(const GroupPool *pool, GroupPool *copy) {
    copy->count = copy->member_count = 0;
    copy->partial = pool->partial;
    for (const Group *group = pool->groups; group < pool->groups + pool->count; group++)
        if (!pool_add(copy, *group, pool->members + group->first)) return false;
    return true;
}

void pool_remove(GroupPool *pool, size_t first, size_t end) {
    if (first == end) return;
    size_t count = pool->count;
    pool->count = first;
    pool->member_count = pool->groups[first].first;
    for (size_t at = end; at < count; at++) {
        Group group = pool->groups[at];
        memmove(pool->members + pool->member_count, pool->members + group.first,
                group.size * sizeof(Member));
        group.first = (uint32_t)pool->member_count;
        pool->groups[pool->count++] = group;
        pool->member_count += group.size;
    }
}

int64_t group_charge(const Group *group, const Member *members, const Prices *prices) {
    int64_t charge = -prices->requirement * group->requirements;
    for (size_t part = 0; part < TALLY_COUNT; part++)
        charge += prices->parts.of[part] * group->tally.of[part];
    for (const Member *member = members; member < members + group->size; member++)
        charge += prices->blockers[member->kind] * member->count;
    return charge;
}

void pool_free(GroupPool *pool) {
    free(pool->groups);
    free(pool->members);
    *pool = (GroupPool){0};
}
