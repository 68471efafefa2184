/* The groups of blockers that are worth putting in front of one band. A group is left out when a
 * part of it does as well in every way, so the best blocks are always made of those that remain. */
#ifndef MAGIC_SEARCH_BLOCKS_GROUPS_H
#define MAGIC_SEARCH_BLOCKS_GROUPS_H

#include "magic/rules/declare/attack.h"
#include "magic/rules/fight/divider.h"

typedef struct {
    uint32_t kind, count;
} Member;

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

/* What a kind of blocker can do for the requirements. */
typedef struct {
    uint32_t most;
    const Band *only; /* the one attacker at which it does that, or NULL */
} RequirementCap;

/* How a defender with banding divides damage: for the score, or for its life (Divider.wary). For a
 * bound it has the score of the one and the safety of the other. */
typedef enum { POLICY_SCORE, POLICY_LIFE, POLICY_BOTH } Policy;

/* What all bands' groups are judged by. */
typedef struct {
    const Attack *attack;
    unsigned dangers; /* the set of parts that could be lethal */
    Policy policy;
    const RequirementCap *caps; /* for each kind of blocker; NULL when there are no requirements */
    int64_t spare;              /* how far legal blocks fall short of everyone's `most` */
} BlockProblem;

enum { GROUP_KIND_LIMIT = 200 };

/* One worker's tools. Starts as all zeros but for the quota, to which the divider points. */
typedef struct {
    Quota quota;
    Divider divider;
    Combatant *combatants;
    struct BlockerKind *blockers;
    size_t combatant_capacity, blocker_capacity;
} Evaluator;

/* Plays one band against one group. False when out of memory. */
bool evaluator_weigh(Evaluator *evaluator, const BlockProblem *problem, const Band *band,
                     const Member *members, size_t size, Fight *end);

void evaluator_free(Evaluator *evaluator);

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
