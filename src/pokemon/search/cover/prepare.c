#include "pokemon/search/cover/prepare.h"

static void list_rows(const Cover *cover, uint8_t *picks) {
    for (size_t row = 0; row < cover->row_count; row++) picks[row] = (uint8_t)row;
}

/* Puts in the slot the row that does best beside the others of the first `filled` slots. */
static void fill_slot(const Cover *cover, Selection *selection, size_t slot, size_t filled) {
    Values reached = cover->start, won;
    bool taken[TYPING_LIMIT] = {false};
    size_t scarce = 0;
    for (size_t i = 0; i < filled; i++) {
        if (i == slot) continue;
        values_max(cover, &reached, &cover->rows[selection->rows[i]], &reached);
        taken[selection->rows[i]] = true;
        scarce += cover->scarce[selection->rows[i]];
    }
    values_wins(cover, &reached, &won);

    uint8_t picks[TYPING_LIMIT];
    int32_t rises[TYPING_LIMIT], answers[TYPING_LIMIT];
    list_rows(cover, picks);
    cover->gains(&cover->columns, &reached, cover->rows, picks, cover->row_count, rises);
    cover->gains(&cover->columns, &won, cover->wins, picks, cover->row_count, answers);
    int32_t sum = values_sum(cover, &reached), answered = values_sum(cover, &won);
    selection->merit.answered = -1;
    for (size_t row = 0; row < cover->row_count; row++) {
        Merit merit = {answered + answers[row], margin_of_sum(cover, sum + rises[row])};
        if (cover->scarce[row] && scarce == cover->scarce_limit) continue;
        if (taken[row] || !merit_better(merit, selection->merit)) continue;
        selection->rows[slot] = (uint8_t)row;
        selection->merit = merit;
    }
}

/* Greedy, and then swaps until none helps. */
static Selection local_search(const Cover *cover) {
    Merit merit = merit_of_values(cover, &cover->start);
    Selection selection = {.merit = merit};
    size_t size = cover->pick_count;
    for (size_t slot = 0; slot < size; slot++) fill_slot(cover, &selection, slot, slot + 1);
    do {
        merit = selection.merit;
        for (size_t slot = 0; slot < size; slot++) fill_slot(cover, &selection, slot, size);
    } while (merit_better(selection.merit, merit));
    return selection;
}

/* The bound at these prices, and how many of the rows that make it rise above each. */
static int32_t bound_at(const Cover *cover, const Values *prices, Values *exceeding) {
    uint8_t picks[TYPING_LIMIT];
    int32_t gains[TYPING_LIMIT] = {0}, bound = values_sum(cover, prices);
    list_rows(cover, picks);
    cover->gains(&cover->columns, prices, cover->rows, picks, cover->row_count, gains);
    *exceeding = (Values){{0}};
    for (size_t i = 0; i < cover->pick_count; i++) {
        size_t best = 0;
        for (size_t row = 1; row < cover->row_count; row++)
            if (gains[row] > gains[best]) best = row;
        bound += gains[best];
        gains[best] = -1;
        for (size_t c = 0; c < cover->columns.count; c++)
            exceeding->at[c] =
                (uint8_t)(exceeding->at[c] + (cover->rows[best].at[c] > prices->at[c]));
    }
    return bound;
}

/* Subgradient descent: a column that several rows profit from gets dearer, and one that none does
 * gets cheaper. The exact prices are in fixed point, so that every machine finds the same. */
static void tune_prices(Cover *cover, const Values *ceiling) {
    enum { ONE = 1 << 12, FIRST_STEP = 4 * ONE, LAST_STEP = ONE / 32, DECAY = 48 };
    int32_t exact[COLUMN_LIMIT], best = INT32_MAX;
    Values prices = *ceiling, exceeding;
    for (size_t c = 0; c < COLUMN_LIMIT; c++) exact[c] = prices.at[c] * ONE;
    for (int32_t step = FIRST_STEP; step > LAST_STEP; step -= step / DECAY) {
        int32_t bound = bound_at(cover, &prices, &exceeding);
        if (bound < best) {
            best = bound;
            cover->prices = prices;
        }
        for (size_t c = 0; c < cover->columns.count; c++) {
            int32_t least = cover->start.at[c] * ONE, most = ceiling->at[c] * ONE;
            int32_t moved = exact[c] + step * (exceeding.at[c] - 1);
            exact[c] = moved < least ? least : moved > most ? most : moved;
            prices.at[c] = (uint8_t)((exact[c] + ONE / 2) / ONE);
        }
    }
}

Selection cover_prepare(Cover *cover) {
    cover->gains = pokemon_gains_fastest();
    Values ceiling = cover->start, won;
    for (size_t row = 0; row < cover->row_count; row++) {
        values_wins(cover, &cover->rows[row], &cover->wins[row]);
        values_max(cover, &ceiling, &cover->rows[row], &ceiling);
    }
    values_wins(cover, &ceiling, &won);
    cover->answerable = values_sum(cover, &won);
    tune_prices(cover, &ceiling);
    assert(cover_ok(cover));
    return local_search(cover);
}
