/* Turns the trained floats into the player's integers. */
#ifndef TRAIN_EXPORT_H
#define TRAIN_EXPORT_H

#include "model.h"

/* `games` is the length of the run, which bounds the time spent on choosing scales. */
void export_round(const Model *model, uint64_t games, Weights *weights);

/* Writes the C source of briscola_weights. On failure, errno has the cause. */
bool export_weights(const char *path, const Weights *weights, uint64_t games, uint64_t seed);

#endif
