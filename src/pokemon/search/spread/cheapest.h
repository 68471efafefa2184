/* The fewest EVs that meet some goals. Each goal depends on a few stats, and nothing more is
 * assumed of it: more HP can lose a goal, as it does to Stealth Rock or a berry. */
#ifndef POKEMON_SEARCH_SPREAD_CHEAPEST_H
#define POKEMON_SEARCH_SPREAD_CHEAPEST_H

#include "pokemon/search/spread/goals.h"

typedef struct {
    const Goal *goals; /* from 1 to GOAL_LIMIT, all for one set */
    size_t count;
    bool chooses_nature;
} SpreadQuestion;

typedef struct {
    bool is_possible, is_proven;
    Spread
        spread; /* among the cheapest, one with the set's own nature, and then with the most HP */
    int spent;
    bool clashes[GOAL_LIMIT]; /* if it is not possible: goals that cannot all be met, though any
                                 fewer can */
    uint64_t nodes;
} Cheapest;

arb_status spread_cheapest(const SpreadQuestion *question, const arb_search *settings,
                           Cheapest *cheapest, Refusal *error);

#endif
