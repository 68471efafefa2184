#include "battle_twin.h"

#include "pokemon/rules/singles/outcomes.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = CHOICE_LIMIT + 2 };

/* Gauss and Jordan's. The last column is the right-hand side, and then the solution. */
static bool solve_equations(double at[][WIDTH], unsigned count) {
    for (unsigned column = 0; column < count; column++) {
        unsigned best = column;
        for (unsigned row = column; row < count; row++)
            if (fabs(at[row][column]) > fabs(at[best][column])) best = row;
        double pivot[WIDTH], divisor = at[best][column];
        if (fabs(divisor) < 1e-13) return false;
        for (unsigned j = 0; j <= count; j++) {
            pivot[j] = at[best][j] / divisor;
            at[best][j] = at[column][j];
        }
        for (unsigned row = 0; row < count; row++) {
            double factor = at[row][column];
            for (unsigned j = 0; j <= count; j++)
                at[row][j] = row == column ? pivot[j] : at[row][j] - factor * pivot[j];
        }
    }
    return true;
}

static unsigned list_members(unsigned set, unsigned *members) {
    unsigned count = 0;
    for (unsigned i = 0; i < CHOICE_LIMIT; i++)
        if (set >> i & 1) members[count++] = i;
    return count;
}

/* What the mix of those rows is sure of, which does as well against each of those columns. */
static double worth_of_part(const PlainGame *game, unsigned row_set, unsigned column_set) {
    unsigned rows[CHOICE_LIMIT], columns[CHOICE_LIMIT], size = list_members(row_set, rows);
    if (list_members(column_set, columns) != size) return 0;
    double at[WIDTH][WIDTH] = {{0}}, worst = 1;
    for (unsigned j = 0; j < size; j++) {
        for (unsigned i = 0; i < size; i++) at[j][i] = game->at[rows[i]][columns[j]];
        at[j][size] = -1;
        at[size][j] = 1;
    }
    at[size][size + 1] = 1;
    if (!solve_equations(at, size + 1)) return 0;
    for (unsigned column = 0; column < game->columns; column++) {
        double sum = 0;
        for (unsigned i = 0; i < size; i++) {
            if (at[i][size + 1] < -1e-12) return 0;
            sum += at[i][size + 1] * game->at[rows[i]][column];
        }
        worst = fmin(worst, sum);
    }
    return worst;
}

double plain_game_value(const PlainGame *game) {
    double best = 0;
    for (unsigned rows = 1; rows < 1U << game->rows; rows++)
        for (unsigned columns = 1; columns < 1U << game->columns; columns++)
            best = fmax(best, worth_of_part(game, rows, columns));
    return best;
}

typedef struct {
    Simulator sim;
    Numbering states;
    double *values;
    size_t most_states;
} Twin;

static double value_of(Twin *twin, const BattleState *state);

static double mean_of_outcomes(Twin *twin) {
    Outcomes outcomes = {0};
    double sum = 0, total = 0;
    assert_int_equal(outcomes_of(&twin->sim, &outcomes, NULL), ARB_OK);
    for (size_t i = 0; i < outcomes.states.count; i++) {
        double chance = (double)outcomes.chances[i] / (double)CERTAINTY;
        sum += chance * value_of(twin, outcome_state(&outcomes, i));
        total += chance;
    }
    assert_true(fabs(total - 1) < 1e-9);
    outcomes_free(&outcomes);
    return sum;
}

static PlainGame game_of(Twin *twin, const BattleState *state) {
    simulator_load(&twin->sim, state);
    Choices first = choices_of(&twin->sim, FIRST_SIDE),
            second = choices_of(&twin->sim, SECOND_SIDE);
    PlainGame game = {first.count, second.count};
    for (unsigned row = 0; row < game.rows; row++)
        for (unsigned column = 0; column < game.columns; column++) {
            simulator_load(&twin->sim, state);
            simulator_choose(&twin->sim, (Choice[]){first.at[row], second.at[column]});
            game.at[row][column] = mean_of_outcomes(twin);
        }
    return game;
}

static double value_of(Twin *twin, const BattleState *state) {
    if (state->progress.phase == PHASE_OVER) return halves_won(&state->progress) / 2.0;
    size_t known = twin->states.count;
    uint32_t number;
    if (known == twin->most_states) return 0;
    assert_true(numbering_add(&twin->states, state, &number));
    if (number < known) return twin->values[number];
    PlainGame game = game_of(twin, state);
    return twin->values[number] = plain_game_value(&game);
}

bool twin_battle(const OneOnOne *question, const BattleState *opening, size_t most_states,
                 PlainSolution *solution) {
    Twin twin = {.states = {sizeof(BattleState)}, calloc(most_states, sizeof(double)), most_states};
    assert_non_null(twin.values);
    simulator_open(&twin.sim, question, NULL);
    solution->win = mean_of_outcomes(&twin);
    solution->first_turn = game_of(&twin, opening);
    bool is_whole = twin.states.count < most_states;
    numbering_free(&twin.states);
    free(twin.values);
    return is_whole;
}
