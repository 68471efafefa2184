/* Completion bounds: the least that a group can be charged, whichever later blockers join it.
 *
 * They come from a game that is simpler than the fight, and no better for the attacker. The
 * blockers come one at a time, and the attacker gives each lethal damage or none before it sees the
 * next. Any such choices are a legal division, and in each part of the tally the attacker's best
 * division does at least as well. Dynamic programming solves the game for all groups at once. */
#ifndef MAGIC_SEARCH_BLOCKS_COMPLETION_H
#define MAGIC_SEARCH_BLOCKS_COMPLETION_H

#include "core/search.h"
#include "magic/search/blocks/blocker_kinds.h"
#include "magic/search/blocks/prices.h"

/* The game for one way in which the first step can go. Damage and harm are in rounded units. */
typedef struct {
    uint32_t damage, late_damage, toughness;
    bool tramples;
    size_t cells;       /* the states of the game */
    struct Move *moves; /* for each kind */
    int64_t *values;    /* for each kind and state: what the kinds from there on add */
    struct Label
        *labels; /* for each depth, the ways in which the attacker can have played so far */
    size_t move_capacity, value_capacity, label_capacity;
} Scenario;

/* Starts as all zeros, and keeps its memory from one band to the next. */
typedef struct {
    Scenario scenarios[2];
    size_t count;
    uint64_t nodes; /* that one more blocker is worth */
    bool out_of_memory;
} Completion;

/* For the groups of one band that are made of these kinds, in this order. The group at depth 0 is
 * empty. False when nodes or memory ran out. */
bool completion_start(Completion *completion, const BlockProblem *problem, const Band *band,
                      const BlockerKind *kinds, size_t count, const Prices *prices, Quota *quota);

/* Makes the group at depth `to` of that at `from` and one blocker of the kind at this place. */
void completion_add(Completion *completion, size_t from, size_t to, size_t place);

/* For the group at this depth, with any blockers from this place on; past the last, with none. It
 * does not hold for the empty group. */
int64_t completion_bound(const Completion *completion, size_t depth, size_t place);

void completion_free(Completion *completion);

#endif
