#include "ties.h"

#include "briscola/search/player/inputs.h"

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

static void tie_card_rows(Ties *ties) {
    tie_equal(ties, (Index){ROW_HAND, ROW_HIGH - ROW_HAND, 1, ARB_DECK_SIZE});
    for (int role = 0; role < ROLE_COUNT; role++)
        tie_ranks(ties, ROW_HAND + role * ARB_DECK_SIZE, ARB_DECK_SIZE);
    tie_ranks(ties, ROW_LED, ROW_TURN_UP - ROW_LED);
    tie_ranks(ties, ROW_OTHER_HAND, ARB_DECK_SIZE);
    for (int first = ROW_HIGH; first < ROW_LOW; first += HALF_SETS) tie_cards(ties, first);
    tie_equal(ties, (Index){ROW_TURN_UP, ROW_COUNT_PLAYED - ROW_TURN_UP, 1, ARB_RANK_COUNT});
}

void ties_make(Ties *ties) {
    enum { LOW_ROWS = (HALF_SUIT + 1) * AGE_COUNT, AGE_PAIRS = AGE_COUNT * AGE_COUNT };
    ties->count = ties->shared_count = 0;
    tie_card_rows(ties);
    for (int first = ROW_LOW; first < ROW_LED; first += LOW_ROWS) {
        tie_smooth(ties, (Index){first, LOW_ROWS, AGE_COUNT, HALF_SUIT + 1}, 2);
        tie_equal(ties, (Index){first, LOW_ROWS, 1, AGE_COUNT});
    }
    tie_smooth(ties, (Index){ROW_COUNT_PLAYED, OPEN_FROM, 2, OPEN_FROM / 2}, 5);
    tie_equal(ties, (Index){ROW_COUNT_PLAYED, OPEN_FROM, 1, 2});
    tie_smooth(ties, (Index){ROW_TRUMPS, ROW_NEED - ROW_TRUMPS, 1, ARB_RANK_COUNT}, 3);
    tie_smooth(ties, (Index){ROW_NEED, NEED_STEPS, 1, NEED_STEPS}, 9);
    tie_smooth(ties, (Index){ROW_NEED + NEED_STEPS, NEED_STEPS, 1, NEED_STEPS}, 9);
    tie_smooth(ties, (Index){ROW_GAP, GAP_STEPS, 1, GAP_STEPS}, 5);
    tie_smooth(ties, (Index){ROW_LEAD, LEAD_STEPS, 1, LEAD_STEPS}, 5);
    for (int first = ROW_LEFT; first < ROW_OTHER_HAND; first += AGE_PAIRS) {
        tie_equal(ties, (Index){first, AGE_PAIRS, 1, AGE_COUNT});
        tie_equal(ties, (Index){first, AGE_PAIRS, AGE_COUNT, AGE_COUNT});
    }
}
