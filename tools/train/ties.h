/* Rows of the first layer that mean nearly the same share weights, so that each learns from the
 * others' games. The shared rows are summed into the real ones, and cost the player nothing. */
#ifndef TRAIN_TIES_H
#define TRAIN_TIES_H

enum { SHARED_LIMIT = 256, TIE_LIMIT = 4096 };

typedef struct {
    int row, shared;
    float scale;
} Tie;

typedef struct {
    Tie list[TIE_LIMIT];
    int count, shared_count;
} Ties;

void ties_make(Ties *ties);

#endif
