/* A pool put in order by its duels: against many opponents, or against one. */
#ifndef POKEMON_RULES_RANK_H
#define POKEMON_RULES_RANK_H

#include "pokemon/model/pool.h"
#include "pokemon/rules/contest.h"

typedef struct {
    Id pokemon;
    uint16_t place; /* from 1; equal wins share one */
    int wins, ties, losses;
    int margin;
} Standing;

typedef struct {
    Standing standings[FORM_END]; /* by wins, and then by number */
    size_t count;
} Ranking;

void pokemon_rank(const Dex *dex, const Pool *pool, IdList opponents, Ranking *ranking);

typedef struct {
    Id pokemon;
    Id ability;       /* its only one, if that makes a difference */
    int deals, takes; /* in parts of SCORE_UNIT */
} Counter;

typedef struct {
    Counter at[FORM_END];
    size_t count;
} Counters;

/* Those of the pool that beat the target in a contest: the widest margin first, then the best base
 * stats. Each has its ability if it can have only one. */
void pokemon_counters(const Dex *dex, const Pool *pool, const Battler *target, Counters *counters);

#endif
