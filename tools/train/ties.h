/* Rows of the first layer that mean nearly the same share weights, so that each learns from the
 * others' games. The shared rows are summed into the real ones, and cost the player nothing. */
#ifndef TRAIN_TIES_H
#define TRAIN_TIES_H

#include "shape.h"

enum { TIE_LIMIT = 8192 };

typedef struct {
    int row, shared;
    float scale;
} Tie;

typedef struct {
    Tie list[TIE_LIMIT];
    int count, shared_count;
} Ties;

void ties_make(const Shape *shape, Ties *ties);

#endif
