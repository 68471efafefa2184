/* What is left to chance in the move that is under way: missing, a critical hit, how many hits. */
#ifndef POKEMON_RULES_BATTLE_CHANCES_H
#define POKEMON_RULES_BATTLE_CHANCES_H

#include "pokemon/rules/battle/referee.h"

typedef struct {
    uint32_t cases, of;
} Odds;

Odds hit_odds(Referee *referee);
Odds critical_odds(Referee *referee);

/* The weight of each number of hits, from `least` to `most`. */
typedef struct {
    int least, most;
    const uint8_t *weights; /* by the number of hits, and at 0 their total */
} HitCounts;

HitCounts hit_counts(Referee *referee);

#endif
