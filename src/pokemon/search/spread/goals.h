/* Whether a spread meets a goal, and which of its stats that depends on. */
#ifndef POKEMON_SEARCH_SPREAD_GOALS_H
#define POKEMON_SEARCH_SPREAD_GOALS_H

#include "pokemon/model/goal.h"
#include "pokemon/rules/battle/distribution.h"

typedef struct {
    uint8_t evs[STAT_COUNT];
    Nature nature;
    uint8_t
        boosted_stat; /* its highest, where Protosynthesis or Quark Drive asks; or 0 to work out */
} Spread;

void spread_apply(const Spread *spread, Participant *participant);

typedef struct {
    bool is_met;
    bool asks_highest_stat;
    uint8_t stats_read; /* a set of them */
    bool is_cut;        /* its chance could not be worked out, so it counts as not met */
} Trial;

/* Both fail only for want of memory. */
arb_status goal_try(const Goal *goal, const Spread *spread, Distribution *room, Trial *trial,
                    Refusal *error);
arb_status goal_add_remarks(const Goal *goal, const Spread *spread, Distribution *room,
                            Findings *remarks, Refusal *error);

#endif
