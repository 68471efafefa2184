/* Plays a fight to its end, with each player's damage divided as is best for that player. */
#ifndef MAGIC_RULES_FIGHT_DIVIDER_H
#define MAGIC_RULES_FIGHT_DIVIDER_H

#include "magic/rules/fight/division_given.h"
#include "magic/rules/fight/fight.h"
#include "magic/rules/fight/knapsack.h"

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
    bool no_trample; /* a band does not trample */
    bool contested;  /* another aim might have divided the damage otherwise */
    unsigned frames; /* of the search's recursion */
    Level levels[DIVIDER_LEVELS];
    Knapsack knapsack;
    Item *items;
    size_t item_capacity;
} Divider;

/* Plays a copy of the combatants, the attacker making one part of the tally greatest and then the
 * score. The ended fight's combatants last until the next play. False when the given shares are
 * illegal. */
bool divider_play(Divider *divider, const Fight *start, TallyPart aim, Fight *end);

/* The best score that the attacker can have, and in each other part the most that it can reach
 * by aiming there. Only the parts in the set `wanted` are aimed at. Read none of its combatants. */
bool divider_weigh(Divider *divider, const Fight *start, unsigned wanted, Fight *end);

void divider_free(Divider *divider);

#endif
