/* The parameters that are trained, and the optimiser. */
#ifndef TRAIN_LEARNER_H
#define TRAIN_LEARNER_H

#include "model.h"
#include "ties.h"

/* A row of the first layer is the sum of its own weights and of the shared rows tied to it. */
typedef struct {
    Model own;
    float shared[SHARED_LIMIT][WIDE];
} Parameters;

/* All that a checkpoint holds. */
typedef struct {
    Parameters weights, mean, square; /* AdamW's running moments of the gradient */
    Shape shape;
    uint64_t seed, steps_done, steps;
} Learner;

/* The last steps of a run, in which the rate falls to zero. */
static inline uint64_t closing_steps(uint64_t steps) { return steps * 2 / 5; }

void learner_start(Learner *learner, const Shape *shape, uint64_t seed, uint64_t steps);

/* The network that the parameters stand for. */
void learner_model(const Learner *learner, const Ties *ties, Model *model);

/* Climbs the gradient in `gradient->own`, and clears it. */
void learner_step(Learner *learner, const Ties *ties, Parameters *gradient, float rate);

/* A wide unit that is never on learns nothing. Gives the place of each such unit to a twin of a
 * busy one, which leaves the outputs much as they were. Returns how many it replaced. */
int learner_revive(Learner *learner, const uint32_t uses[WIDE], uint32_t least_uses);

#endif
