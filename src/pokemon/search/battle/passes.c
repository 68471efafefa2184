#include "pokemon/search/battle/passes.h"

#include "core/numbers.h"
#include "pokemon/rules/singles/entry.h"
#include "pokemon/search/battle/expectation.h"
#include "pokemon/search/battle/prover.h"

#include <stdlib.h>

enum { FIRST_TURNS_AHEAD = 4, FIRST_COARSENESS = 4, COARSENESS_STEP = 2 };

static int turns_played(const OneOnOne *question) {
    return question->from ? question->from->progress.turn : 0;
}

/* So many turns on from the start of the search, unless the battle ends before. */
static int horizon_after(const Passes *passes, int turns) {
    return (int)least_of(turns_played(passes->question) + least_of(turns, MOST_TURNS_AHEAD),
                         passes->question->turns);
}

static int last_horizon(const Passes *passes) { return horizon_after(passes, MOST_TURNS_AHEAD); }

bool passes_open(Passes *passes, const OneOnOne *question, Budget *budget, size_t byte_limit) {
    *passes = (Passes){question};
    passes->graph = (Graph){
        passes->steps,     {FIRST_COARSENESS},       .hints = calloc(HINT_COUNT, sizeof(Hint)),
        .quota = {budget}, .byte_limit = byte_limit, .work_limit = UINT64_MAX};
    steps_open(passes->steps, question, horizon_after(passes, FIRST_TURNS_AHEAD), NULL);
    return passes->graph.hints && !passes->steps->has_failed;
}

void passes_close(Passes *passes) {
    Graph *graph = &passes->graph;
    quota_close(&graph->quota);
    positions_free(&graph->positions);
    positions_free(&graph->before);
    free(graph->hints);
    free(graph->successors);
    for (size_t i = 0; i < COUNT_OF(passes->steps); i++) steps_close(&passes->steps[i]);
}

Findings passes_doubts(const Passes *passes) {
    Findings doubts = passes->doubts;
    findings_add_remarks(&doubts, &passes->graph.steps->sim.doubts, FIRST_DOUBT);
    return doubts;
}

Position entry_position(const Passes *passes) {
    BattleState state = first_state(passes->question);
    return position_of_state(&passes->graph, ENTRY_STEP, &state);
}

static bool is_worth_narrowing(const Worth *worth, Share goal) {
    enum { ROUNDING = 64 };
    Share shortfall = worth_shortfall(worth, FIRST_SIDE) + worth_shortfall(worth, SECOND_SIDE);
    return worth_gap(worth, SURE) > goal && shortfall > worth_gap(worth, HOPED) / 8 + ROUNDING;
}

void narrow(Passes *passes, Position position, Share goal, Worth *worth) {
    Graph *graph = &passes->graph;
    for (uint64_t before = UINT64_MAX;;) {
        bool is_stuck = graph->work == before;
        Worth now = update_chance(graph, position);
        graph->successor_count = 0;
        *worth = worth_with_bounds(now, worth);
        if (is_stuck || !graph_may_go_on(graph) || !is_worth_narrowing(worth, goal)) return;
        Side side = worth_shortfall(worth, SECOND_SIDE) > worth_shortfall(worth, FIRST_SIDE);
        before = graph->work;
        /* Once the play is clear, little is saved by going in small steps. */
        Share slack = worth_shortfall(worth, side) / (worth_gap(worth, SURE) > POINT ? 2 : 64);
        prove(graph, position, (Aim){side, slack, WHOLE});
    }
}

static void look_further(Passes *passes) {
    Graph *graph = &passes->graph;
    Steps *earlier = graph->steps;
    int turns = earlier->sim.horizon - turns_played(passes->question);
    passes->doubts = passes_doubts(passes);
    graph->steps = &passes->steps[earlier == passes->steps];
    steps_open(graph->steps, passes->question, horizon_after(passes, turns + 1 + turns * 3 / 10),
               earlier);
}

bool next_pass(Passes *passes, const Worth *worths, size_t count) {
    Graph *graph = &passes->graph;
    if (graph->is_last_pass || graph_has_ended(graph)) return false;
    uint64_t by_bands = 0, by_horizon = 0;
    for (const Worth *each = worths; each < worths + count; each++) {
        by_bands += worth_gap(each, LATER);
        by_horizon += worth_gap(each, HOPED) - worth_gap(each, LATER);
    }
    unsigned coarseness = graph->positions.coarseness;
    bool can_look_further = graph->steps->sim.horizon < last_horizon(passes);
    positions_free(&graph->before);
    graph->before = graph->positions;
    steps_close(&passes->steps[graph->steps == passes->steps]);
    graph->steps->earlier = NULL;
    if (coarseness && (!can_look_further || 4 * by_bands > 3 * by_horizon)) {
        coarseness -= COARSENESS_STEP;
    } else if (can_look_further) {
        look_further(passes);
    }
    graph->positions = (Positions){coarseness};
    graph->is_last_pass = !coarseness && graph->steps->sim.horizon == last_horizon(passes);
    return !graph_has_ended(graph);
}
