/* A distribution over battles. Those that differ only in the target's HP are kept together, as a
 * slice with a weight for each HP. */
#ifndef POKEMON_RULES_BATTLE_DISTRIBUTION_H
#define POKEMON_RULES_BATTLE_DISTRIBUTION_H

#include "pokemon/rules/battle/chances.h"
#include "pokemon/rules/battle/power.h"

/* In parts of CERTAINTY. Products are rounded up, so what can happen never has the chance 0. */
typedef uint64_t Chance;
#define CERTAINTY ((Chance)1 << 56)

typedef struct {
    Battle battle; /* with the target's HP at 0 */
    int low, count;
    size_t weights; /* where they start in the pool */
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
void distribution_add(Distribution *distribution, const Slice *slice);

/* `next` becomes `now`. With `merge`, slices of one battle are made one. */
void distribution_advance(Distribution *distribution, bool merge);

/* The part of the slice from one HP to another. */
static inline Slice slice_part(const Slice *slice, const Battle *battle, int low, int high) {
    Slice part = {*battle, low, high - low + 1, slice->weights + (size_t)(low - slice->low)};
    part.battle.sides[DEFENDING].hp = 0;
    return part;
}

/* The highest HP from `hp` down that has any weight, or 0. */
int slice_top(const Distribution *distribution, const Slice *slice, int hp);

Chance slice_weight(const Distribution *distribution, const Slice *slice);
void slice_scale(Distribution *distribution, Slice *slice, Odds odds);

/* Takes each roll off the target's HP. Returns the weight that falls to 0, which leaves the slice.
 */
Chance slice_subtract(Distribution *distribution, Slice *slice, const Rolls *rolls);

#endif
