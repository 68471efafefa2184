/* A pool put in order by its duels: against many opponents, or against one. */
#ifndef POKEMON_RULES_RANK_H
#define POKEMON_RULES_RANK_H

#include "pokemon/model/pool.h"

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

/* Those of the pool that beat the typing: the widest margin first, then the best base stats. */
void pokemon_counters(const Dex *dex, const Pool *pool, Typing target, Pool *counters);

#endif
