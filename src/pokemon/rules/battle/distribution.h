/* A distribution over battles. Those that differ only in the target's HP are kept together, as a
 * slice with a weight for each HP. */
#ifndef POKEMON_RULES_BATTLE_DISTRIBUTION_H
#define POKEMON_RULES_BATTLE_DISTRIBUTION_H

#include "pokemon/rules/battle/chances.h"
#include "pokemon/rules/battle/power.h"

/* In parts of CERTAINTY. Products are rounded up, so what can happen never has the chance 0. */
typedef uint64_t Chance;
#define CERTAINTY ((Chance)1 << 56)

/* A weight for each of a run of the target's HPs. */
typedef struct {
    int low, count;
    size_t weights; /* where they start in the pool */
} Span;

typedef struct {
    Battle battle; /* whose HP for the target means nothing */
    Span span;
} Slice;

typedef struct {
    Slice *at;
    size_t count, capacity;
} Slices;

typedef struct {
    Chance *at;
    size_t count, capacity;
} Weights;

enum { SLICE_LIMIT = 1 << 17, WEIGHT_POOL_LIMIT = 1 << 22 };

/* Starts as all zeros, and keeps its memory from one question to the next. After `failure` is set,
 * nothing more is added: ARB_LIMIT is for want of memory, and ARB_ILLEGAL for one of the limits. */
typedef struct {
    Slices now, next;
    Weights pool, spare;
    arb_status failure;
} Distribution;

/* With only this battle in it. */
void distribution_start(Distribution *distribution, const Battle *battle);
void distribution_free(Distribution *distribution);

/* Adds to `next`. Slices may share their weights. */
void distribution_add(Distribution *distribution, const Battle *battle, Span span);

/* `next` becomes `now`. With `merge`, slices of one battle are made one. */
void distribution_advance(Distribution *distribution, bool merge);

/* The highest HP from `hp` down that has any weight, or 0. */
static inline int span_top(const Distribution *distribution, Span span, int hp) {
    if (distribution->failure) return 0;
    const Chance *weights = distribution->pool.at + span.weights;
    while (hp >= span.low && !weights[hp - span.low]) hp--;
    return hp >= span.low ? hp : 0;
}

Chance span_weight(const Distribution *distribution, Span span);
Span span_scaled(Distribution *distribution, Span span, Odds odds);

/* With each roll taken off the HP. The weight that falls to 0 is added to `fallen` instead. */
Span span_less_rolls(Distribution *distribution, Span span, const Rolls *rolls, Chance *fallen);

#endif
