#include "pokemon/search/battle/graph.h"

#include "core/numbers.h"

HpRange range_of(const Graph *graph, Position position) {
    unsigned coarseness = graph->positions.coarseness;
    HpRange range;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int most_hp = step_at(graph, position)->most_hp[side], band = position.bands[side];
        range.least[side] = (int)most_of(most_hp - (band << coarseness), 1);
        range.most[side] = band ? most_hp - ((band - 1) << coarseness) - 1 : most_hp;
    }
    return range;
}

Position position_of_state(const Graph *graph, uint32_t step, const BattleState *state) {
    Position position = {step};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Active *active = &state->battle.sides[side];
        position.bands[side] = band_of(graph, active->stats[STAT_HP], active->hp);
    }
    return position;
}

Position pair_position(const Graph *graph, Position choice, Side side, unsigned own,
                       unsigned other) {
    unsigned columns = step_at(graph, choice)->counts[SECOND_SIDE];
    choice.step += 1 + (side == FIRST_SIDE ? own * columns + other : other * columns + own);
    return choice;
}

/* Each band lies within one band of the pass before. */
static const Worth *worth_before(const Graph *graph, Position position) {
    if (!graph->before.count) return NULL;
    if (graph->steps->earlier) {
        if (!step_at(graph, position)->earlier) return NULL;
        position.step = step_at(graph, position)->earlier - 1;
    }
    unsigned shift = graph->before.coarseness - graph->positions.coarseness;
    for (Side side = 0; side < SIDE_COUNT; side++)
        position.bands[side] = (uint16_t)((position.bands[side] + (1 << shift) - 1) >> shift);
    return positions_find(&graph->before, position);
}

static size_t bytes_at_peak(const Graph *graph) {
    const Steps *earlier = graph->steps->earlier;
    return positions_peak_bytes(&graph->positions) + positions_bytes(&graph->before) +
           steps_bytes(graph->steps) + (earlier ? steps_bytes(earlier) : 0);
}

static void store(Graph *graph, Position position, const Worth *worth) {
    if (!graph->is_stopped) graph->is_stopped = bytes_at_peak(graph) > graph->byte_limit;
    if (graph->is_stopped && positions_are_full(&graph->positions)) return;
    if (!positions_store(&graph->positions, position, worth)) graph->steps->has_failed = true;
}

/* In the last pass, all that is not proved is hoped for by one side or the other. */
static Worth leaving_nothing(Worth worth) {
    Worth whole = worth_hoping(worth_estimate(&worth));
    return worth_with_bounds(whole, &worth);
}

Worth worth_at(Graph *graph, Position position) {
    const Worth *known = positions_find(&graph->positions, position);
    if (known) return *known;
    Worth worth;
    if ((known = worth_before(graph, position))) {
        worth = graph->steps->earlier ? with_more_turns(*known) : with_narrower_bands(*known);
    } else {
        worth =
            guess_worth(graph->hints, graph->steps, position.step, range_of(graph, position).most);
    }
    /* A hint, or an earlier horizon, may have left something to bands that are no longer there. */
    if (!graph->positions.coarseness) worth = with_narrower_bands(worth);
    if (graph->is_last_pass && step_at(graph, position)->kind != STEP_HORIZON)
        worth = leaving_nothing(worth);
    /* So that the pass after this one finds its bounds too. */
    if (known && worth_gap(&worth, SURE) < WHOLE) store(graph, position, &worth);
    return worth;
}

Worth keep_worth(Graph *graph, Position position, Worth worth, unsigned lookups) {
    enum { LOOKUPS_A_NODE = 8 };
    const Worth *known = positions_find(&graph->positions, position);
    if (!known) known = worth_before(graph, position);
    worth = known ? worth_with_bounds(worth, known) : worth_in_order(worth);
    leave_hint(graph->hints, graph->steps, position.step, range_of(graph, position).most, &worth);
    store(graph, position, &worth);
    uint64_t nodes = 1 + lookups / LOOKUPS_A_NODE + graph->steps->plays;
    graph->steps->plays = 0;
    graph->work += nodes;
    if (!graph->is_stopped) graph->is_stopped = !quota_spend(&graph->quota, nodes);
    return worth;
}

Worth update_choice(Graph *graph, Position position, Table *table) {
    unsigned rows = step_at(graph, position)->counts[FIRST_SIDE],
             columns = step_at(graph, position)->counts[SECOND_SIDE];
    for (unsigned row = 0; row < rows; row++)
        for (unsigned column = 0; column < columns; column++) {
            Worth cell = worth_at(graph, pair_position(graph, position, FIRST_SIDE, row, column));
            for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
                table->of[measure][FIRST_SIDE].at[row][column] = cell.of[measure][FIRST_SIDE];
                table->of[measure][SECOND_SIDE].at[column][row] = cell.of[measure][SECOND_SIDE];
            }
        }
    Worth worth;
    for (Side side = 0; side < SIDE_COUNT; side++)
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            Payoffs *payoffs = &table->of[measure][side];
            Mix mix;
            payoffs->rows = side == FIRST_SIDE ? rows : columns;
            payoffs->columns = side == FIRST_SIDE ? columns : rows;
            worth.of[measure][side] =
                solve_matrix_game(payoffs, measure == HOPED ? &table->mixes[side] : &mix);
        }
    return keep_worth(graph, position, worth, rows * columns);
}
