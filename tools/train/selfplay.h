/* Games of the network, against itself and in company, and what it learns from each. */
#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include "core/random.h"
#include "model.h"

typedef struct {
    float entropy_bonus;
    float points_share; /* of the reward that is for points rather than for the result */
    bool counts_uses;
} Objective;

typedef struct {
    double moves, entropy, squared_error, active;
    uint32_t uses[WIDE]; /* how often each wide unit was on, for either head */
} Tally;

enum { BATCH_GAMES = 512 };

/* Plays BATCH_GAMES games, and adds to the gradient. */
void selfplay_batch(const Shape *shape, const Model *model, Objective objective, Random *random,
                    Model *gradient, Tally *tally);

#endif
