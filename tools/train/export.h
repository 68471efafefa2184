/* The weights as C. */
#ifndef TRAIN_EXPORT_H
#define TRAIN_EXPORT_H

#include "rounding.h"

/* Writes the source of the shape's Weights. On failure, errno has the cause. */
bool export_weights(const char *path, const Shape *shape, const RoundedModel *weights,
                    uint64_t games, uint64_t seed);

#endif
