/* The most that rules text can do to each creature and to the score between the declaration of
 * blockers and the end of combat, whatever the blocks are. The attacker is taken to decline what it
 * may, which it is free to do, so these bound the score from below. */
#ifndef MAGIC_RULES_BOUNDS_INFLUENCE_H
#define MAGIC_RULES_BOUNDS_INFLUENCE_H

#include "magic/rules/text/forecast.h"

/* On one creature. "Early" is before the last combat damage is dealt. */
typedef struct {
    Range power, toughness; /* changes; those of power are the early ones */
    int64_t damage, early_damage;
    uint64_t gained, lost; /* keywords */
    uint32_t rules;        /* that may come or go */
    bool is_taken;         /* off the battlefield, by no damage */
    bool is_stopped;       /* from dealing its combat damage */
    bool is_spared;        /* from combat damage, or from its whole cost */
} Influence;

/* On the score, for the defender. None is below 0. */
typedef struct {
    int64_t material, gain, attacker_loss;
    int64_t early_targets, late_targets; /* each may change the fate of any one creature's fight */
} Toll;

typedef struct {
    Influence always, in_fight;
    Toll of_death, of_fight;
} Prospect;

/* Starts as all zeros, and keeps its memory from one position to the next. */
typedef struct {
    Outlook outlook;
    bool is_bounded; /* or else nothing here holds */
    bool is_early;   /* something can happen between the blocks and the last damage */
    bool any_may_die[PLAYER_COUNT]; /* of the side's creatures, by what is done to a target */
    Toll toll;
    Prospect *prospects[PLAYER_COUNT]; /* by number, from 1 */
    Influence *pairs;                  /* see influence_in_pair */
    size_t prospect_capacity[PLAYER_COUNT], pair_capacity;
} Influences;

void influences_free(Influences *influences);

/* On the creature, from fighting the other. */
static inline Influence *influence_in_pair(const Influences *influences, Reference creature,
                                           uint32_t other) {
    size_t blockers = influences->outlook.position->players[ARB_MAGIC_DEFENDING].creature_count;
    bool attacks = creature.role == ARB_MAGIC_ATTACKING;
    size_t attacker = attacks ? creature.number : other,
           blocker = attacks ? other : creature.number;
    return &influences->pairs[2 * ((attacker - 1) * blockers + blocker - 1) + creature.role];
}

static inline int64_t clamped_sum(int64_t one, int64_t other) { return amount_clamp(one + other); }
static inline int64_t clamped_product(int64_t one, int64_t other) {
    return amount_clamp(amount_clamp(one) * amount_clamp(other));
}

extern const Influence any_influence;

Influence as_of_its_time(Influence influence, bool is_early);

void influence_add(Influence *sum, const Influence *more);
void toll_add(Toll *sum, const Toll *more);

/* The most that replacement effects can make of an amount, for a happening with this subject. */
int64_t most_after_replacement(const Outlook *outlook, Happenings on, Reference subject,
                               int64_t amount);

/* Whether one may lessen such a happening. */
bool may_be_lessened(const Outlook *outlook, Happenings on, Reference subject, Reference other);

#endif
