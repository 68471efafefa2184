#include "ties.h"

#include <assert.h>

/* Rows first + i, for i below count, in which (i / stride) % size is the index that is tied. */
typedef struct {
    int first, count, stride, size;
} Index;

static void tie(Ties *ties, int row, int shared, float scale) {
    assert(ties->count < TIE_LIMIT && ties->shared_count + shared < SHARED_LIMIT);
    ties->list[ties->count++] = (Tie){row, ties->shared_count + shared, scale};
}

/* A shared row for each value of the index. */
static void tie_equal(Ties *ties, Index index) {
    for (int i = 0; i < index.count; i++)
        tie(ties, index.first + i, i / index.stride % index.size, 1);
    ties->shared_count += index.size;
}

/* The index is a quantity: shared rows stand at evenly spaced knots, and are interpolated. */
static void tie_smooth(Ties *ties, Index index, int knots) {
    for (int i = 0; i < index.count; i++) {
        float place =
            (float)(i / index.stride % index.size * (knots - 1)) / (float)(index.size - 1);
        int below = (int)place;
        float above = place - (float)below;
        tie(ties, index.first + i, below, 2 * (1 - above));
        if (above > 0) tie(ties, index.first + i, below + 1, 2 * above);
    }
    ties->shared_count += knots;
}

/* The index is a set of cards: a shared row for each card. */
static void tie_cards(Ties *ties, int first) {
    for (int set = 0; set < HALF_SETS; set++)
        for (int card = 0; card < HALF_SUIT; card++)
            tie(ties, first + set, card, set >> card & 1 ? 0.5F : -0.5F);
    ties->shared_count += HALF_SUIT;
}

/* A shared row for each rank of trumps, and one for each rank of the other suits together. */
static void tie_ranks(Ties *ties, int first, int count) {
    for (int i = 0; i < count; i++) {
        int side = i % ARB_DECK_SIZE >= ARB_RANK_COUNT, rank = i % ARB_RANK_COUNT;
        int kind = rank < HALF_SUIT ? 0 : rank - HALF_SUIT + 1;
        tie(ties, first + i, side * (HALF_SUIT + 1) + kind, 1);
    }
    ties->shared_count += 2 * (HALF_SUIT + 1);
}

/* Groups of rows that are indexed by the ages of two tells. */
static void tie_ages(Ties *ties, int first, int end) {
    for (; first < end; first += AGE_PAIRS) {
        tie_equal(ties, (Index){first, AGE_PAIRS, 1, AGE_COUNT});
        tie_equal(ties, (Index){first, AGE_PAIRS, AGE_COUNT, AGE_COUNT});
    }
}

static void tie_cards_of_two(Ties *ties) {
    tie_equal(ties, (Index){TWO_HAND, TWO_HIGH - TWO_HAND, 1, ARB_DECK_SIZE});
    for (int role = 0; role < ROLES_OF_TWO; role++)
        tie_ranks(ties, TWO_HAND + role * ARB_DECK_SIZE, ARB_DECK_SIZE);
    tie_ranks(ties, TWO_LED, TWO_TURN_UP - TWO_LED);
    tie_ranks(ties, TWO_OTHER_HAND, ARB_DECK_SIZE);
    for (int first = TWO_HIGH; first < TWO_LOW; first += HALF_SETS) tie_cards(ties, first);
    tie_equal(ties, (Index){TWO_TURN_UP, TWO_COUNT - TWO_TURN_UP, 1, ARB_RANK_COUNT});
}

static void tie_rows_of_two(Ties *ties) {
    enum { LOW_ROWS = (HALF_SUIT + 1) * AGE_COUNT };
    tie_cards_of_two(ties);
    for (int first = TWO_LOW; first < TWO_LED; first += LOW_ROWS) {
        tie_smooth(ties, (Index){first, LOW_ROWS, AGE_COUNT, HALF_SUIT + 1}, 2);
        tie_equal(ties, (Index){first, LOW_ROWS, 1, AGE_COUNT});
    }
    tie_smooth(ties, (Index){TWO_COUNT, STOCK_SIZE, 2, STOCK_SIZE / 2}, 5);
    tie_equal(ties, (Index){TWO_COUNT, STOCK_SIZE, 1, 2});
    tie_smooth(ties, (Index){TWO_TRUMPS, TWO_NEED - TWO_TRUMPS, 1, ARB_RANK_COUNT}, 3);
    tie_smooth(ties, (Index){TWO_NEED, NEED_STEPS, 1, NEED_STEPS}, 9);
    tie_smooth(ties, (Index){TWO_NEED + NEED_STEPS, NEED_STEPS, 1, NEED_STEPS}, 9);
    tie_smooth(ties, (Index){TWO_GAP, GAP_STEPS, 1, GAP_STEPS}, 5);
    tie_smooth(ties, (Index){TWO_LEAD, LEAD_STEPS, 1, LEAD_STEPS}, 5);
    tie_ages(ties, TWO_LEFT, TWO_OTHER_HAND);
}

static void tie_cards_of_more(Ties *ties) {
    tie_equal(ties, (Index){MORE_HAND, MORE_HIGH - MORE_HAND, 1, ARB_DECK_SIZE});
    for (int role = 0; role < ROLES_OF_MORE; role++)
        tie_ranks(ties, MORE_HAND + role * ARB_DECK_SIZE, ARB_DECK_SIZE);
    for (int who = 0; who < NEIGHBOURS; who++) {
        tie_ranks(ties, MORE_TO_BEAT + who * 2 * ARB_RANK_COUNT, 2 * ARB_RANK_COUNT);
        tie_ranks(ties, MORE_OTHER_HANDS + who * ARB_DECK_SIZE, ARB_DECK_SIZE);
    }
    for (int first = MORE_HIGH; first < MORE_TRUMPS; first += HALF_SETS) tie_cards(ties, first);
    tie_equal(ties, (Index){MORE_TURN_UP, MORE_COUNT_FOUR - MORE_TURN_UP, 1, ARB_RANK_COUNT});
}

static void tie_rows_of_more(Ties *ties) {
    tie_cards_of_more(ties);
    tie_smooth(ties, (Index){MORE_TRUMPS, TRUMP_COUNTS, 1, ARB_RANK_COUNT}, 3);
    for (int first = MORE_POT; first < MORE_TURN_UP; first += POT_STEPS)
        tie_smooth(ties, (Index){first, POT_STEPS, 1, POT_STEPS}, 4);
    tie_smooth(ties, (Index){MORE_COUNT_FOUR, STOCK_OF_FOUR, 4, STOCK_OF_FOUR / 4}, 3);
    tie_equal(ties, (Index){MORE_COUNT_FOUR, STOCK_OF_FOUR, 1, 4});
    tie_smooth(ties, (Index){MORE_COUNT_THREE, STOCK_OF_THREE, 3, STOCK_OF_THREE / 3}, 3);
    tie_equal(ties, (Index){MORE_COUNT_THREE, STOCK_OF_THREE, 1, 3});
    for (int first = MORE_NEED; first < MORE_GAP; first += NEED_STEPS)
        tie_smooth(ties, (Index){first, NEED_STEPS, 1, NEED_STEPS}, 9);
    for (int first = MORE_GAP; first < MORE_LEAD; first += GAP_STEPS)
        tie_smooth(ties, (Index){first, GAP_STEPS, 1, GAP_STEPS}, 5);
    tie_smooth(ties, (Index){MORE_LEAD, LEAD_STEPS, 1, LEAD_STEPS}, 5);
    for (int first = MORE_PLAYS; first < MORE_LEFT; first += RECENT_PLAYS * PLAY_KINDS)
        tie_equal(ties, (Index){first, RECENT_PLAYS * PLAY_KINDS, 1, CARD_KINDS});
    tie_ages(ties, MORE_LEFT, MORE_OTHER_HANDS);
}

void ties_make(const Shape *shape, Ties *ties) {
    ties->count = ties->shared_count = 0;
    if (shape->for_two) {
        tie_rows_of_two(ties);
    } else {
        tie_rows_of_more(ties);
    }
    assert(ties->shared_count <= shape->shared_rows);
}
