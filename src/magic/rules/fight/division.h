/* The choice of how one combatant divides its damage. Private to the divider. */
#ifndef MAGIC_RULES_FIGHT_DIVISION_H
#define MAGIC_RULES_FIGHT_DIVISION_H

#include "magic/rules/fight/divider.h"

typedef struct {
    Divider *divider;
    const Fight *fight;
    size_t level, source;
    const Combatant *dealer;
    size_t first, end;            /* the other side's combatants */
    int64_t power;                /* of the whole combatant */
    bool tramples, side_tramples; /* the striker does; it or another in its band does */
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

/* The knapsack's item for killing creatures of this combatant. */
Item division_kill(const Division *division, const Combatant *combatant);

/* Fills the knapsack from the targets' items, and returns the material of what it takes. */
int64_t division_fill(Division *division, int64_t room);

/* Plays out the division being built, and keeps it if it is the best so far. */
void division_try(Division *division);

/* Keeps it without playing it out. */
void division_take(Division *division);

/* For a lone attacker. Takes the division that kills every blocker with no damage to waste on
 * prevention, if there is one and nothing can be better. */
bool division_kill_all(Division *division);

/* For a lone attacker: the best kills of this step, with and without trampling. In the last step
 * one of them is the best division. */
void division_by_knapsack(Division *division);

/* For a lone attacker: the most of so much damage that can trample over; 0 or less for none. */
int64_t division_excess(const Division *division, int64_t damage);

/* What one of the combatant would deal to the lone attacker in the last step, up to its toughness.
 */
int64_t division_threat(const Division *division, const Combatant *combatant);

/* For a lone attacker in the first step: whether the best so far can be shown to be the best. If
 * not, it may set `cap` and `threat`. */
bool division_settled(Division *division);

/* Tries every division that could be the best. */
void division_search(Division *division);

/* Takes the user's shares, if there are any for this creature; then `found` says they are legal. */
bool division_given(Division *division);

#endif
