/* The estimate's network in floating point, and its training by Adam on the log loss. */
#ifndef TOOLS_RACE_TRAIN_LEARNER_H
#define TOOLS_RACE_TRAIN_LEARNER_H

#include "games.h"

typedef union {
    struct {
        float first[INPUT_COUNT][HIDDEN_COUNT], biases[HIDDEN_COUNT], second[HIDDEN_COUNT], bias;
    };
    float all[(INPUT_COUNT + 2) * HIDDEN_COUNT + 1];
} Parameters;

typedef struct {
    Parameters values, mean, square; /* and the running moments of their gradients */
    Random random;
} Learner;

void learner_start(Learner *learner, Random random);

/* Takes so many steps on batches drawn from the samples, and returns their mean loss. */
double learner_train(Learner *learner, const Sample *samples, size_t count, size_t steps,
                     float rate);

/* `of_worth` is the slope of the odds against the samples' leads. */
void learner_round(const Learner *learner, const Sample *samples, size_t count, Weights *weights);

#endif
