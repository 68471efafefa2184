/* The choice of how one combatant divides its damage. Private to the divider. */
#ifndef MAGIC_RULES_FIGHT_DIVISION_H
#define MAGIC_RULES_FIGHT_DIVISION_H

#include "magic/rules/fight/fight.h"
#include "magic/rules/fight/knapsack.h"
#include "magic/rules/fight/shares.h"

enum { DIVIDER_LEVELS = 48 }; /* of one choice tried inside another */

/* Room for the fight at one level, and for the division being chosen in it. */
typedef struct {
    Combatant *combatants;
    Hit *hits, *best;
    size_t combatant_capacity, hit_capacity, best_capacity;
} Level;

/* Starts as all zeros but for the quota, and keeps its memory from one fight to the next. */
typedef struct {
    Quota *quota;
    const Given *given; /* NULL when the fight has no shares */
    bool for_life;      /* a defender who divides (702.22j) puts its life before the score */
    bool inexact;       /* a division may not have been the best; stays set */
    bool out_of_memory; /* stays set */
    uint64_t trials;    /* divisions played out so far */

    TallyPart aim;
    bool no_trample;    /* a band does not trample */
    unsigned contested; /* the set of parts for which the damage might be divided otherwise */
    unsigned frames;    /* of the search's recursion */
    Level levels[DIVIDER_LEVELS];
    Knapsack knapsack;
    Item *items;
    int64_t *tables; /* of division_two_steps.c */
    size_t item_capacity, table_capacity;
} Divider;

typedef struct Division {
    Divider *divider;
    void (*play_out)(struct Division *division); /* see division_try */
    const Fight *fight;
    size_t level, source;
    const Combatant *dealer;
    size_t first, end;            /* the other side's combatants */
    int64_t power;                /* of the whole combatant */
    bool tramples, side_tramples; /* the dealer does; it or another in its band does */
    bool needs_targets; /* kills now may leave a lifelinker on its side nothing to hit later */
    bool by_defender;   /* who chooses */
    bool own_targets;   /* the chooser owns the targets */
    bool every_amount;  /* try them all, and not only those at which something changes */
    bool tried, stopped;
    bool capped;
    Tally cap; /* no division is better than this */
    int64_t
        threat; /* one that is better than the best must kill blockers that threaten this much */

    Hit *hits, *best; /* the division being built, and the best so far */
    size_t count, best_count;
    bool found;
    Tally best_tally;
} Division;

static inline void division_push(Division *division, size_t target, uint32_t copies,
                                 int64_t amount) {
    if (copies > 0 && amount > 0)
        division->hits[division->count++] = (Hit){(int32_t)target, copies, amount};
}

static inline void division_push_player(Division *division, int64_t amount) {
    division->hits[division->count++] = (Hit){HIT_PLAYER, 1, amount};
}

static inline const Combatant *division_combatant(const Division *division, size_t at) {
    return &division->fight->combatants[at];
}

static inline Item *division_item(const Division *division, size_t at) {
    return &division->divider->items[at - division->first];
}

/* Plays out the division being built, and keeps it if it is the best so far. */
static inline void division_try(Division *division) { division->play_out(division); }

/* Keeps it without playing it out. */
static inline void division_take(Division *division) {
    memcpy(division->best, division->hits, division->count * sizeof *division->hits);
    division->best_count = division->count;
    division->found = true;
}

#endif
