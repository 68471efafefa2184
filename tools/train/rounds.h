/* The kinds of round that a network is trained on, and the company that it meets in them. */
#ifndef TRAIN_ROUNDS_H
#define TRAIN_ROUNDS_H

#include "core/random.h"
#include "shape.h"

/* Shuffles `deck`, which the world's stock then points into. */
World round_deal(const Shape *shape, Random *random, arb_card deck[ARB_DECK_SIZE]);

#endif
