/* Turns the trained floats into the player's integers. */
#ifndef TRAIN_ROUNDING_H
#define TRAIN_ROUNDING_H

#include "model.h"

/* `games` is the length of the run, which bounds the time spent on this. */
void round_model(const Model *model, uint64_t games, Weights *weights);

#endif
