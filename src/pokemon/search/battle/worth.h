/* Chances to win, as the solver keeps them. */
#ifndef POKEMON_SEARCH_BATTLE_WORTH_H
#define POKEMON_SEARCH_BATTLE_WORTH_H

#include "pokemon/model/battle_state.h"

/* In parts of WHOLE, with a draw as half. */
typedef uint32_t Share;
enum { WHOLE = 1 << 29, POINT = WHOLE / 100 };

typedef enum {
    SURE,  /* proved */
    HOPED, /* what searching on, with this horizon and these bands, is expected to prove */
    LATER, /* the same, if there were no horizon */
    MEASURE_COUNT
} Measure;

/* Each side's chance from its own point of view, so that all rounding is downwards. The first
 * side's is from its SURE to WHOLE less the other's. The rest only steers the search. */
typedef struct {
    Share of[MEASURE_COUNT][SIDE_COUNT];
} Worth;

static inline Share least_share(Share a, Share b) { return a < b ? a : b; }
static inline Share most_share(Share a, Share b) { return a > b ? a : b; }
static inline Share share_less(Share a, Share b) { return a > b ? a - b : 0; }

/* What neither side has by that measure. */
static inline Share worth_gap(const Worth *worth, Measure measure) {
    return share_less(WHOLE, worth->of[measure][FIRST_SIDE] + worth->of[measure][SECOND_SIDE]);
}

static inline Share worth_shortfall(const Worth *worth, Side side) {
    return worth->of[HOPED][side] - worth->of[SURE][side];
}

static inline Worth worth_hoping(Share first) {
    return (Worth){{{0}, {first, WHOLE - first}, {first, WHOLE - first}}};
}

static inline Worth worth_of_result(unsigned halves) {
    Share first = halves * (WHOLE / 2);
    return (Worth){{{first, WHOLE - first}, {first, WHOLE - first}, {first, WHOLE - first}}};
}

/* Brings each later measure up to the one before, and within the bounds. */
static inline Worth worth_in_order(Worth worth) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        for (Measure measure = HOPED; measure < MEASURE_COUNT; measure++)
            worth.of[measure][side] =
                least_share(most_share(worth.of[measure][side], worth.of[measure - 1][side]),
                            WHOLE - worth.of[SURE][side_other(side)]);
    return worth;
}

/* With the better of its own bounds and another's on the same thing. */
static inline Worth worth_with_bounds(Worth worth, const Worth *other) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        worth.of[SURE][side] = most_share(worth.of[SURE][side], other->of[SURE][side]);
    return worth_in_order(worth);
}

/* The first side's chance, as well as it can be guessed. It is within the bounds. */
static inline Share worth_estimate(const Worth *worth) {
    return (worth->of[LATER][FIRST_SIDE] + WHOLE - worth->of[LATER][SECOND_SIDE]) / 2;
}

/* The first side's chance, as an answer has it. */
typedef struct {
    Share low, estimate, high;
} Bounds;

static inline Bounds bounds_of(const Worth *worth) {
    return (Bounds){worth->of[SURE][FIRST_SIDE], worth_estimate(worth),
                    WHOLE - worth->of[SURE][SECOND_SIDE]};
}

/* The same from the other side's point of view. */
static inline Bounds bounds_reversed(Bounds bounds) {
    return (Bounds){WHOLE - bounds.high, WHOLE - bounds.estimate, WHOLE - bounds.low};
}

/* Within a millionth, which is as near as rounding lets a long battle come. */
enum { PROVEN_GAP = WHOLE / 1000000 };

static inline bool bounds_are_proven(Bounds bounds) {
    return bounds.high - bounds.low <= PROVEN_GAP;
}

#endif
