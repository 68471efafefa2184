/* Turns the trained floats into the player's integers. */
#ifndef TRAIN_ROUNDING_H
#define TRAIN_ROUNDING_H

#include "model.h"

typedef struct {
    int8_t first[ROW_LIMIT][WIDE];
    Head heads[HEAD_KINDS][PLACE_LIMIT];
} RoundedModel;

/* `games` is the length of the run, which bounds the time spent on this. */
void round_model(const Shape *shape, const Model *model, uint64_t games, RoundedModel *weights);

#endif
