/* A source of worlds that fit a belief, while there is a stock. */
#ifndef BRISCOLA_SEARCH_PLAYER_SAMPLER_H
#define BRISCOLA_SEARCH_PLAYER_SAMPLER_H

#include "briscola/search/player/belief.h"
#include "core/random.h"

typedef struct {
    const InfoState *info;
    const Belief *belief;
    Random random;
    uint32_t place;
    /* For each hand, the weights up to and with each style of each pair. */
    uint32_t running[MOST_PLAYERS - 1][PAIR_LIMIT * GUESSED_STYLES];
} Sampler;

void briscola_sampler_start(Sampler *sampler, const InfoState *info, const Belief *belief,
                            Random random);

/* Shuffles the first `depth` cards of `stock`, which the world then points into. */
World briscola_sample_world(Sampler *sampler, int depth, arb_card stock[ARB_DECK_SIZE]);

#endif
