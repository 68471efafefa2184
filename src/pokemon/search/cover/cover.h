/* The best team as weighted maximum coverage: choose rows so that the columns' maxima are greatest.
 *
 * The bound is Lagrangian. Give each column any price: a selection is then worth at most the sum of
 * the prices, plus how far each chosen row rises above them. With the values reached so far as
 * prices, that is the submodular bound; with prices tuned beforehand it comes close to the linear
 * relaxation. */
#ifndef POKEMON_SEARCH_COVER_COVER_H
#define POKEMON_SEARCH_COVER_COVER_H

#include "pokemon/search/cover/gains.h"

enum { TEAM_LIMIT = ARB_POKEMON_SIZE_LIMIT };

/* A margin is kept as a value from 0 up, in steps fine enough for prices to fall between them. */
enum { VALUES_PER_EIGHTH = VALUE_LIMIT / (2 * WIDEST_MARGIN), TIE_VALUE = VALUE_LIMIT / 2 };

static inline uint8_t value_of(int margin) {
    return (uint8_t)(TIE_VALUE + VALUES_PER_EIGHTH * margin);
}

typedef struct {
    Columns columns;
    int opponents;                /* the sum of the weights */
    Values rows[TYPING_LIMIT];    /* among equals, earlier rows are tried first */
    size_t row_count, pick_count; /* the second is at most the first */
    Values start;                 /* what the members that are already there reach */

    /* A selection has at most `scarce_limit` of these rows. The bounds ignore that, and so hold. */
    bool scarce[TYPING_LIMIT];
    size_t scarce_limit;

    /* From cover_prepare */
    GainsFn *gains;
    Values wins[TYPING_LIMIT]; /* 1 where the row's margin is above 0 */
    Values prices;
    int answerable; /* by all the rows together */
} Cover;

typedef struct {
    uint8_t rows[TEAM_LIMIT];
    Merit merit;
} Selection;

bool cover_ok(const Cover *cover);

/* They are rows of the cover, and none comes twice. */
bool cover_rows_ok(const Cover *cover, const uint8_t *rows, size_t count);

static inline size_t cover_count_scarce(const Cover *cover, const uint8_t *rows, size_t count) {
    size_t scarce = 0;
    for (size_t i = 0; i < count; i++) scarce += cover->scarce[rows[i]];
    return scarce;
}

/* It keeps the limit, and its merit is what its rows reach. */
bool selection_ok(const Cover *cover, const Selection *selection);

static inline void values_max(const Cover *cover, const Values *one, const Values *other,
                              Values *higher) {
    for (size_t c = 0, count = cover->columns.count; c < count; c++)
        higher->at[c] = one->at[c] > other->at[c] ? one->at[c] : other->at[c];
}

static inline void values_wins(const Cover *cover, const Values *values, Values *wins) {
    for (size_t c = 0, count = cover->columns.count; c < count; c++)
        wins->at[c] = values->at[c] > TIE_VALUE;
}

static inline int32_t values_sum(const Cover *cover, const Values *values) {
    static const Values zeros;
    int32_t sum;
    cover->gains(&cover->columns, &zeros, values, &(uint8_t){0}, 1, &sum);
    return sum;
}

/* Rounds down, as a bound may. */
static inline int64_t margin_of_sum(const Cover *cover, int32_t sum) {
    return (int64_t)EIGHTH * (sum / VALUES_PER_EIGHTH - WIDEST_MARGIN * cover->opponents);
}

static inline Merit merit_of_values(const Cover *cover, const Values *reached) {
    Values won;
    values_wins(cover, reached, &won);
    return (Merit){values_sum(cover, &won), margin_of_sum(cover, values_sum(cover, reached))};
}

#endif
