/* The best team as a problem in numbers: choose rows so that the columns' maxima are greatest.
 *
 * Give each column any price. A choice is then worth at most the sum of the prices, plus how far
 * each chosen row rises above them. With the levels reached so far as prices, that is the bound of
 * diminishing returns; with prices tuned beforehand it comes close to the linear relaxation. */
#ifndef POKEMON_COVER_H
#define POKEMON_COVER_H

#include "pokemon/gains.h"

enum { TEAM_LIMIT = ARB_POKEMON_SIZE_LIMIT };

/* A margin is kept as a level from 0 up, in steps fine enough for prices to fall between them. */
enum { LEVELS_PER_EIGHTH = LEVEL_LIMIT / (2 * WIDEST_MARGIN), EVEN_LEVEL = LEVEL_LIMIT / 2 };

static inline uint8_t level_of(int margin) {
    return (uint8_t)(EVEN_LEVEL + LEVELS_PER_EIGHTH * margin);
}

typedef struct {
    Columns columns;
    int opponents;                /* the sum of the weights */
    Levels rows[TYPING_LIMIT];    /* among equals, earlier rows are tried first */
    size_t row_count, pick_count; /* the second is at most the first */
    Levels start;                 /* what the members that are already there reach */

    /* From cover_prepare */
    GainsFn *gains;
    Levels wins[TYPING_LIMIT]; /* 1 where the row's margin is above 0 */
    Levels prices;
    int answerable; /* by all the rows together */
} Cover;

typedef struct {
    uint8_t rows[TEAM_LIMIT];
    Merit merit;
} Choice;

/* Fills in the rest of the cover, and returns a good choice, found quickly. */
Choice cover_prepare(Cover *cover);

/* Writes the best `capacity` choices, or as many as there are. Among equals it gives the first in
 * an order that depends on the cover alone. */
arb_status cover_solve(Cover *cover, const arb_search *settings, Choice *choices, size_t capacity,
                       arb_pokemon_proof *proof, Refusal *error);

static inline void levels_raise(const Cover *cover, const Levels *one, const Levels *other,
                                Levels *higher) {
    for (size_t c = 0, count = cover->columns.count; c < count; c++)
        higher->at[c] = one->at[c] > other->at[c] ? one->at[c] : other->at[c];
}

static inline void levels_wins(const Cover *cover, const Levels *levels, Levels *wins) {
    for (size_t c = 0, count = cover->columns.count; c < count; c++)
        wins->at[c] = levels->at[c] > EVEN_LEVEL;
}

static inline int32_t levels_sum(const Cover *cover, const Levels *levels) {
    static const Levels zeros;
    int32_t sum;
    cover->gains(&cover->columns, &zeros, levels, &(uint8_t){0}, 1, &sum);
    return sum;
}

/* Rounds down, as a bound may. */
static inline int margin_of_sum(const Cover *cover, int32_t sum) {
    return sum / LEVELS_PER_EIGHTH - WIDEST_MARGIN * cover->opponents;
}

#endif
