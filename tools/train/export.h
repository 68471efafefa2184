/* The weights as C. */
#ifndef TRAIN_EXPORT_H
#define TRAIN_EXPORT_H

#include "briscola/search/player/network.h"

/* Writes the source of briscola_weights. On failure, errno has the cause. */
bool export_weights(const char *path, const Weights *weights, uint64_t games, uint64_t seed);

#endif
