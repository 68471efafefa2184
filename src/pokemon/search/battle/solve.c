#include "pokemon/search/battle/solve.h"

#include "pokemon/rules/singles/outcomes.h"
#include "pokemon/search/battle/prover.h"
#include "pokemon/search/battle/tables.h"

#include <stdlib.h>

/* What is spent once the goal is met. Together they take about a fifth of a second. */
enum { TABLE_NODES = 120000, EXACT_NODES = 80000, LINE_NODES = 2000 };

typedef struct {
    Budget budget;
    Passes passes;
    Worth worth;
    bool has_table;
    MoveTable table, later_table;
    Simulator sim;
    Log log;
} Solver;

static void narrow_battle(Solver *solver, Share goal) {
    Passes *passes = &solver->passes;
    do {
        narrow(passes, entry_position(passes), goal, &solver->worth);
        if (solver->has_table) table_refresh(passes, &solver->table);
    } while (worth_gap(&solver->worth, SURE) > goal && graph_may_go_on(&passes->graph) &&
             next_pass(passes, &solver->worth, 1));
}

/* NULL when out of memory. */
static Solver *solver_open(const OneOnOne *question, const arb_search *search) {
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver) return NULL;
    budget_start(&solver->budget, search, "solving the battle", BATTLE_BUDGET);
    if (passes_open(&solver->passes, question, &solver->budget, (size_t)BATTLE_MEGABYTES << 20))
        return solver;
    passes_close(&solver->passes);
    free(solver);
    return NULL;
}

static arb_status solver_close(Solver *solver, BattleValue *value, Refusal *error) {
    bool has_failed = solver->passes.graph.steps->has_failed;
    *value = (BattleValue){bounds_of(&solver->worth), passes_doubts(&solver->passes),
                           solver->passes.graph.work};
    passes_close(&solver->passes);
    free(solver);
    return has_failed ? REFUSE_MEMORY(error) : ARB_OK;
}

arb_status battle_value(const OneOnOne *question, Share goal, const arb_search *search,
                        BattleValue *value, Refusal *error) {
    Solver *solver = solver_open(question, search);
    if (!solver) return REFUSE_MEMORY(error);
    narrow_battle(solver, most_share(goal, PROVEN_GAP));
    return solver_close(solver, value, error);
}

/* ---- The line ---- */

static void play_into_line(Solver *solver, Line *line) {
    Simulator *sim = &solver->sim;
    LineTurn *turn = &line->turns[line->count++];
    solver->log.count = sim->events_by_side = 0;
    simulator_play(sim);
    for (const Event *event = solver->log.at; event < solver->log.at + solver->log.count; event++)
        if (event->kind > EVENT_STAT && event->hook == HOOK_NONE &&
            turn->event_count < LINE_EVENT_LIMIT)
            turn->events[turn->event_count++] = *event;
    line->end = sim->progress;
    line->have_both_fainted =
        has_fainted(&sim->referee, ATTACKING) && has_fainted(&sim->referee, DEFENDING);
}

/* The search may have passed this state by, as one that a side was bound to lose. */
static bool find_mixes(Solver *solver, const BattleState *state, Mix mixes[SIDE_COUNT]) {
    Passes *passes = &solver->passes;
    Position position;
    if (!find_position(passes, state, &position)) return false;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        passes->graph.work_limit = passes->graph.work + LINE_NODES;
        prove(&passes->graph, position, (Aim){side, POINT, WHOLE});
    }
    GridGame game;
    table_open(passes, state, &solver->later_table);
    table_as_game(passes, &solver->later_table, &game);
    solve_grid_game(&game, mixes);
    return true;
}

static void follow_line(Solver *solver, BattleSolution *solution) {
    Simulator *sim = &solver->sim;
    Line *line = &solution->line;
    Mix mixes[] = {solution->mixes[FIRST_SIDE], solution->mixes[SECOND_SIDE]};
    BattleState state;
    do {
        Choice chosen[SIDE_COUNT];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Choices choices = choices_of(sim, side);
            chosen[side] = choices.at[heaviest_of(&mixes[side])];
            if (choices.count > 1)
                line->turns[line->count].chosen[side] = attack_chosen(sim, side, chosen[side]).move;
        }
        simulator_choose(sim, chosen);
        play_into_line(solver, line);
        simulator_save(sim, &state);
    } while (state.progress.phase == PHASE_CHOICE && line->count <= LINE_LIMIT &&
             find_mixes(solver, &state, mixes));
}

/* ---- The whole ---- */

static arb_status open_battle(Solver *solver, Dice *dice, BattleSolution *solution,
                              Refusal *error) {
    Simulator *sim = &solver->sim;
    Outcomes openings = {0};
    simulator_open(sim, solver->passes.question, dice);
    arb_status status = outcomes_of(sim, &openings, error);
    solution->has_other_openings = openings.states.count > 1;
    outcomes_free(&openings);
    simulator_open(sim, solver->passes.question, dice);
    sim->referee.log = &solver->log;
    play_into_line(solver, &solution->line);
    simulator_save(sim, &solution->opening);
    return status;
}

static void solve_opened(Solver *solver, Share goal, BattleSolution *solution) {
    Passes *passes = &solver->passes;
    Graph *graph = &passes->graph;
    solver->has_table = true;
    table_open(passes, &solution->opening, &solver->table);
    narrow_battle(solver, most_share(goal, PROVEN_GAP));
    table_narrow(passes, &solver->table, TABLE_NODES);
    graph->work_limit = graph->work + EXACT_NODES;
    if (!graph_has_ended(graph)) narrow_battle(solver, PROVEN_GAP);
    if (graph->steps->has_failed) return;
    memcpy(solution->choices, solver->table.choices, sizeof solution->choices);
    table_as_game(passes, &solver->table, &solution->table);
    Bounds by_table = solve_grid_game(&solution->table, solution->mixes);
    if (!solution->has_other_openings)
        solver->worth =
            worth_with_bounds(solver->worth, &(Worth){{{by_table.low, WHOLE - by_table.high}}});
    follow_line(solver, solution);
}

arb_status battle_solve(const OneOnOne *question, Share goal, const arb_search *search,
                        BattleSolution *solution, Refusal *error) {
    Solver *solver = solver_open(question, search);
    if (!solver) return REFUSE_MEMORY(error);
    Dice dice = likeliest_dice();
    memset(solution, 0, sizeof *solution);
    arb_status status = open_battle(solver, &dice, solution, error);
    if (status == ARB_OK) solve_opened(solver, goal, solution);
    arb_status closed = solver_close(solver, &solution->value, error);
    return status == ARB_OK ? closed : status;
}
