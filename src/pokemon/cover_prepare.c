/* Before the search: a good first answer, and prices that make its bound tight. */
#include "pokemon/cover.h"

static void list_rows(const Cover *cover, uint8_t *picks) {
    for (size_t row = 0; row < cover->row_count; row++) picks[row] = (uint8_t)row;
}

/* Puts in the slot the row that does best beside the others of the first `filled` slots. */
static void fill_slot(const Cover *cover, Choice *choice, size_t slot, size_t filled) {
    Levels reached = cover->start, won;
    bool taken[TYPING_LIMIT] = {false};
    for (size_t i = 0; i < filled; i++) {
        if (i == slot) continue;
        levels_raise(cover, &reached, &cover->rows[choice->rows[i]], &reached);
        taken[choice->rows[i]] = true;
    }
    levels_wins(cover, &reached, &won);

    uint8_t picks[TYPING_LIMIT];
    int32_t rises[TYPING_LIMIT], answers[TYPING_LIMIT];
    list_rows(cover, picks);
    cover->gains(&cover->columns, &reached, cover->rows, picks, cover->row_count, rises);
    cover->gains(&cover->columns, &won, cover->wins, picks, cover->row_count, answers);
    int32_t sum = levels_sum(cover, &reached), answered = levels_sum(cover, &won);
    choice->merit.answered = -1;
    for (size_t row = 0; row < cover->row_count; row++) {
        Merit merit = {answered + answers[row], margin_of_sum(cover, sum + rises[row])};
        if (taken[row] || !merit_better(merit, choice->merit)) continue;
        choice->rows[slot] = (uint8_t)row;
        choice->merit = merit;
    }
}

/* Greedy, and then swaps until none helps. */
static Choice climb(const Cover *cover) {
    Levels won;
    levels_wins(cover, &cover->start, &won);
    Merit merit = {levels_sum(cover, &won), margin_of_sum(cover, levels_sum(cover, &cover->start))};
    Choice choice = {.merit = merit};
    size_t size = cover->pick_count;
    for (size_t slot = 0; slot < size; slot++) fill_slot(cover, &choice, slot, slot + 1);
    do {
        merit = choice.merit;
        for (size_t slot = 0; slot < size; slot++) fill_slot(cover, &choice, slot, size);
    } while (merit_better(choice.merit, merit));
    return choice;
}

/* The bound at these prices, and how many of the rows that make it rise above each. */
static int32_t bound_at(const Cover *cover, const Levels *prices, Levels *risers) {
    uint8_t picks[TYPING_LIMIT];
    int32_t gains[TYPING_LIMIT] = {0}, bound = levels_sum(cover, prices);
    list_rows(cover, picks);
    cover->gains(&cover->columns, prices, cover->rows, picks, cover->row_count, gains);
    *risers = (Levels){{0}};
    for (size_t i = 0; i < cover->pick_count; i++) {
        size_t best = 0;
        for (size_t row = 1; row < cover->row_count; row++)
            if (gains[row] > gains[best]) best = row;
        bound += gains[best];
        gains[best] = -1;
        for (size_t c = 0; c < cover->columns.count; c++)
            risers->at[c] = (uint8_t)(risers->at[c] + (cover->rows[best].at[c] > prices->at[c]));
    }
    return bound;
}

/* Subgradient descent: a column that several rows profit from gets dearer, and one that none does
 * gets cheaper. The exact prices are in fixed point, so that every machine finds the same. */
static void tune_prices(Cover *cover, const Levels *ceiling) {
    enum { ONE = 1 << 12, FIRST_STEP = 4 * ONE, LAST_STEP = ONE / 32, DECAY = 48 };
    int32_t exact[COLUMN_LIMIT], best = INT32_MAX;
    Levels prices = *ceiling, risers;
    for (size_t c = 0; c < COLUMN_LIMIT; c++) exact[c] = prices.at[c] * ONE;
    for (int32_t step = FIRST_STEP; step > LAST_STEP; step -= step / DECAY) {
        int32_t bound = bound_at(cover, &prices, &risers);
        if (bound < best) {
            best = bound;
            cover->prices = prices;
        }
        for (size_t c = 0; c < cover->columns.count; c++) {
            int32_t least = cover->start.at[c] * ONE, most = ceiling->at[c] * ONE;
            int32_t moved = exact[c] + step * (risers.at[c] - 1);
            exact[c] = moved < least ? least : moved > most ? most : moved;
            prices.at[c] = (uint8_t)((exact[c] + ONE / 2) / ONE);
        }
    }
}

Choice cover_prepare(Cover *cover) {
    cover->gains = pokemon_gains_fastest();
    Levels ceiling = cover->start, won;
    for (size_t row = 0; row < cover->row_count; row++) {
        levels_wins(cover, &cover->rows[row], &cover->wins[row]);
        levels_raise(cover, &ceiling, &cover->rows[row], &ceiling);
    }
    levels_wins(cover, &ceiling, &won);
    cover->answerable = levels_sum(cover, &won);
    tune_prices(cover, &ceiling);
    return climb(cover);
}
