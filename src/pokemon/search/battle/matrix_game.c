#include "pokemon/search/battle/matrix_game.h"

Share mix_against(const Payoffs *payoffs, const Mix *mix, unsigned column) {
    uint64_t sum = 0;
    for (unsigned row = 0; row < payoffs->rows; row++)
        sum += (uint64_t)mix->of[row] * payoffs->at[row][column];
    return (Share)(sum / WHOLE);
}

Share mix_at_worst(const Payoffs *payoffs, const Mix *mix) {
    Share worst = WHOLE;
    for (unsigned column = 0; column < payoffs->columns; column++)
        worst = least_share(worst, mix_against(payoffs, mix, column));
    return worst;
}

/* The row whose worst is best, and of those the one with the greatest sum. Returns its worst. */
static Share find_safest_row(const Payoffs *payoffs, unsigned *safest) {
    Share best = 0;
    uint64_t best_sum = 0;
    *safest = 0;
    for (unsigned row = 0; row < payoffs->rows; row++) {
        Share worst = WHOLE;
        uint64_t sum = 0;
        for (unsigned column = 0; column < payoffs->columns; column++) {
            worst = least_share(worst, payoffs->at[row][column]);
            sum += payoffs->at[row][column];
        }
        if (worst < best || (worst == best && sum <= best_sum)) continue;
        best = worst;
        best_sum = sum;
        *safest = row;
    }
    return best;
}

/* What the other player can hold it to with one column. */
static Share pure_ceiling(const Payoffs *payoffs) {
    Share ceiling = WHOLE;
    for (unsigned column = 0; column < payoffs->columns; column++) {
        Share most = 0;
        for (unsigned row = 0; row < payoffs->rows; row++)
            most = most_share(most, payoffs->at[row][column]);
        ceiling = least_share(ceiling, most);
    }
    return ceiling;
}

/* The usual linear program of a game, with the last row and column for the sums. A label below
 * STRATEGY_LIMIT is a row of the game. */
typedef struct {
    unsigned rows, columns;
    double at[STRATEGY_LIMIT + 1][STRATEGY_LIMIT + 1];
    unsigned row_labels[STRATEGY_LIMIT], column_labels[STRATEGY_LIMIT];
} Tableau;

static void fill_tableau(const Payoffs *payoffs, Tableau *tableau) {
    unsigned rows = tableau->rows = payoffs->rows, columns = tableau->columns = payoffs->columns;
    for (unsigned row = 0; row < rows; row++) {
        for (unsigned column = 0; column < columns; column++)
            tableau->at[row][column] = 1 + (double)payoffs->at[row][column] / WHOLE;
        tableau->at[row][columns] = 1;
        tableau->row_labels[row] = row;
    }
    for (unsigned column = 0; column < columns; column++) {
        tableau->at[rows][column] = -1;
        tableau->column_labels[column] = STRATEGY_LIMIT + column;
    }
    tableau->at[rows][columns] = 0;
}

static void pivot(Tableau *tableau, unsigned row, unsigned column) {
    double *chosen = tableau->at[row], inverse = 1 / chosen[column];
    chosen[column] = 1;
    for (unsigned j = 0; j <= tableau->columns; j++) chosen[j] *= inverse;
    for (unsigned i = 0; i <= tableau->rows; i++) {
        if (i == row) continue;
        double factor = tableau->at[i][column];
        tableau->at[i][column] = 0;
        for (unsigned j = 0; j <= tableau->columns; j++) tableau->at[i][j] -= factor * chosen[j];
    }
    unsigned label = tableau->row_labels[row];
    tableau->row_labels[row] = tableau->column_labels[column];
    tableau->column_labels[column] = label;
}

static bool improve(Tableau *tableau) {
    const double tiny = 1e-12, *costs = tableau->at[tableau->rows];
    unsigned column = 0, row = tableau->rows, last = tableau->columns;
    for (unsigned j = 1; j < last; j++)
        if (costs[j] < costs[column]) column = j;
    if (costs[column] > -tiny) return false;
    for (unsigned i = 0; i < tableau->rows; i++) {
        const double *each = tableau->at[i], *best = tableau->at[row];
        if (each[column] > tiny &&
            (row == tableau->rows || each[last] * best[column] < best[last] * each[column]))
            row = i;
    }
    if (row < tableau->rows) pivot(tableau, row, column);
    return row < tableau->rows;
}

static bool propose_mix(const Payoffs *payoffs, Mix *mix) {
    enum { MOST_PIVOTS = 8 * STRATEGY_LIMIT };
    Tableau tableau;
    fill_tableau(payoffs, &tableau);
    for (int pivots = 0; pivots < MOST_PIVOTS && improve(&tableau);) pivots++;
    double weights[STRATEGY_LIMIT] = {0}, total = 0;
    for (unsigned j = 0; j < tableau.columns; j++)
        if (tableau.column_labels[j] < STRATEGY_LIMIT && tableau.at[tableau.rows][j] > 0)
            total += weights[tableau.column_labels[j]] = tableau.at[tableau.rows][j];
    if (!(total > 0)) return false;
    unsigned heaviest = 0;
    Share left = WHOLE;
    *mix = (Mix){{0}};
    for (unsigned row = 0; row < payoffs->rows; row++) {
        left -= mix->of[row] = least_share((Share)(weights[row] / total * WHOLE), left);
        if (weights[row] > weights[heaviest]) heaviest = row;
    }
    mix->of[heaviest] += left;
    return true;
}

Share solve_matrix_game(const Payoffs *payoffs, Mix *mix) {
    enum { ROUNDING = 8 };
    unsigned safest;
    Share pure = find_safest_row(payoffs, &safest);
    if (pure + ROUNDING < pure_ceiling(payoffs) && propose_mix(payoffs, mix)) {
        Share mixed = mix_at_worst(payoffs, mix);
        if (mixed > pure) return mixed;
    }
    *mix = (Mix){{0}};
    mix->of[safest] = WHOLE;
    return pure;
}
