#include "pokemon/search/battle/tables.h"

#include "core/numbers.h"
#include "pokemon/rules/singles/memory.h"

bool find_position(Passes *passes, const BattleState *state, Position *position) {
    Graph *graph = &passes->graph;
    Steps *steps = graph->steps;
    BattleState marked;
    if (steps->has_failed || state->progress.turn >= steps->sim.horizon) return false;
    simulator_load(&steps->sim, state);
    forget_ample_pp(&steps->sim);
    simulator_save(&steps->sim, &marked);
    uint32_t step = ENTRY_STEP;
    steps->has_failed = !steps_find(steps, &marked, &step);
    *position = position_of_state(graph, step, state);
    return !steps->has_failed;
}

void table_open(Passes *passes, const BattleState *state, MoveTable *table) {
    Simulator *sim = &passes->graph.steps->sim;
    simulator_load(sim, state);
    *table = (MoveTable){*state, {choices_of(sim, FIRST_SIDE), choices_of(sim, SECOND_SIDE)}};
    table->count = (size_t)table->choices[FIRST_SIDE].count * table->choices[SECOND_SIDE].count;
    table_refresh(passes, table);
}

static Position cell_position(Position choice, size_t cell) {
    choice.step += (uint32_t)(1 + cell);
    return choice;
}

void table_refresh(Passes *passes, MoveTable *table) {
    Position choice;
    if (!find_position(passes, &table->state, &choice)) return;
    for (size_t i = 0; i < table->count; i++)
        table->cells[i] =
            worth_with_bounds(worth_at(&passes->graph, cell_position(choice, i)), &table->cells[i]);
}

/* Each cell that is still open has a share of the work. Returns whether this pass could do more. */
static bool narrow_cells(Passes *passes, MoveTable *table, uint64_t share, uint64_t end) {
    Graph *graph = &passes->graph;
    Position choice;
    bool has_more = false;
    if (!find_position(passes, &table->state, &choice)) return false;
    for (size_t i = 0; i < table->count && graph->work < end; i++) {
        if (worth_gap(&table->cells[i], SURE) <= POINT) continue;
        graph->work_limit = graph->work + share;
        narrow(passes, cell_position(choice, i), POINT, &table->cells[i]);
        has_more |= graph->work >= graph->work_limit;
    }
    return has_more;
}

static size_t list_open_cells(const MoveTable *table, Worth *open) {
    size_t count = 0;
    for (size_t i = 0; i < table->count; i++)
        if (worth_gap(&table->cells[i], SURE) > POINT) open[count++] = table->cells[i];
    return count;
}

void table_narrow(Passes *passes, MoveTable *table, uint64_t nodes) {
    enum { SHARES = 64 };
    Graph *graph = &passes->graph;
    uint64_t end = graph->work + nodes;
    Worth open[COUNT_OF(table->cells)];
    while (graph->work < end && !graph_has_ended(graph)) {
        if (narrow_cells(passes, table, nodes / SHARES, end)) continue;
        size_t count = list_open_cells(table, open);
        if (!count || graph->work >= end || !next_pass(passes, open, count)) break;
    }
    graph->work_limit = UINT64_MAX;
}

void table_as_game(Passes *passes, const MoveTable *table, GridGame *game) {
    Simulator *sim = &passes->graph.steps->sim;
    simulator_load(sim, &table->state);
    Hitting hitting = hitting_of(sim);
    *game = (GridGame){{table->choices[FIRST_SIDE].count, table->choices[SECOND_SIDE].count}};
    for (size_t i = 0; i < table->count; i++)
        game->at[i / game->counts[SECOND_SIDE]][i % game->counts[SECOND_SIDE]] =
            bounds_of(&table->cells[i]);
    for (Side side = 0; side < SIDE_COUNT; side++)
        for (unsigned i = 0; i < game->counts[side]; i++) {
            Choice choice = table->choices[side].at[i];
            if (choice == CHOICE_FORCED) continue;
            int64_t damage = least_of(hitting.damage[side][choice & CHOICE_SLOT], INT16_MAX);
            game->preferences[side][i] =
                (uint16_t)(damage + (choice & CHOICE_TERA ? 0 : INT16_MAX));
        }
}
