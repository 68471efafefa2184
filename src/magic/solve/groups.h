/* The groups of blockers that are worth putting in front of one party. A group is left out when a
 * part of it does as well in every way, so the best blocks are always made of those that remain. */
#ifndef MAGIC_SOLVE_GROUPS_H
#define MAGIC_SOLVE_GROUPS_H

#include "magic/combat/assault.h"
#include "magic/combat/judge.h"

typedef struct {
    uint32_t kind, count;
} Member;

typedef struct {
    Tally tally;
    uint32_t duties;      /* the blocking requirements that it meets */
    uint32_t first, size; /* in Roster.members */
} Group;

/* Starts as all zeros. The first group is the empty one. */
typedef struct {
    Group *groups;
    Member *members;
    size_t count, member_count, capacity, member_capacity;
    bool inexact; /* as in Judge */
    bool partial; /* that, or some groups are missing */
} Roster;

/* What a kind of blocker can do for the requirements. */
typedef struct {
    uint32_t most;
    const Party *only; /* the one attacker at which it does that, or NULL */
} Calling;

/* How a defender with banding divides damage: for the score, or for its life (Judge.wary). For a
 * bound it has the score of the one and the safety of the other. */
typedef enum { STANCE_BOLD, STANCE_WARY, STANCE_BOTH } Stance;

/* What all parties' groups are judged by. */
typedef struct {
    const Assault *assault;
    unsigned dangers; /* the set of parts that could be lethal */
    Stance stance;
    const Calling *callings; /* for each kind of blocker; NULL when there are no requirements */
    int64_t spare;           /* how far legal blocks fall short of everyone's `most` */
} Brief;

enum { GROUP_KIND_LIMIT = 200 };

/* One worker's tools. Starts as all zeros but for the quota, to which the judge points. */
typedef struct {
    Quota quota;
    Judge judge;
    Troop *troops;
    struct Recruit *recruits;
    size_t troop_capacity, recruit_capacity;
} Scout;

/* Plays one party against one group. False when out of memory. */
bool scout_weigh(Scout *scout, const Brief *brief, const Party *party, const Member *members,
                 size_t size, Fight *end);

void scout_free(Scout *scout);

/* What the search for groups may take. */
typedef struct {
    size_t bytes;
    uint64_t work; /* in nodes, about */

    /* If there are prices, for each kind of blocker: leave out a group once the price of its
     * blockers, plus `scale` times the worth of those that it loses, is past `room`. */
    const int64_t *prices;
    int64_t scale, room;
} Allowance;

/* Finds all the groups or, if the allowance is too small, all up to some size. False when out of
 * memory. */
bool roster_fill(Roster *roster, Scout *scout, const Brief *brief, const Party *party,
                 Allowance allowance);

static inline size_t roster_bytes(const Roster *roster) {
    return roster->count * sizeof(Group) + roster->member_count * sizeof(Member);
}

void roster_free(Roster *roster);

#endif
