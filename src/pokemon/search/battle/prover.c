#include "pokemon/search/battle/prover.h"

#include "core/numbers.h"
#include "pokemon/search/battle/expectation.h"

/* Positions, which keeps the stack within 512 KiB. A turn is about six, and more with many hits. */
enum { DEPTH_LIMIT = 720 };

/* The bound that would do. */
static Share target_of(const Worth *worth, Aim aim) {
    return least_share(aim.enough, share_less(worth->of[HOPED][aim.side], aim.slack));
}

static bool is_done(const Graph *graph, const Worth *worth, Aim aim) {
    return worth->of[SURE][aim.side] >= target_of(worth, aim) ||
           worth->of[HOPED][aim.side] < aim.floor || !graph_may_go_on(graph);
}

/* ---- Chance ---- */

/* One round over a position's successors. Its amounts are weighted by their chances. */
typedef struct {
    Side side;
    size_t first, end;
    uint64_t total;     /* of the chances, which is above WHOLE where bands leave cases open */
    Share likeliest;    /* of the open ones */
    uint64_t allowance; /* how far each may fall short */
    uint64_t needed, spare, gained, lost;
    bool has_tried;
} Round;

/* Each open successor may cost the same, so an unlikely one may stay further from its hope. Most
 * end nearer than they must, so the first round allows more than there is, and each later one half
 * as much. */
static Round plan_round(const Graph *graph, size_t first, const Worth *worth, Aim aim,
                        unsigned number) {
    Round round = {aim.side, first, graph->successor_count};
    Share target = target_of(worth, aim), hoped = worth->of[HOPED][aim.side],
          slack = hoped - target;
    uint64_t open = 0;
    for (size_t i = first; i < round.end; i++) {
        const Successor *each = &graph->successors[i];
        round.total += each->chance;
        if (worth_shortfall(&each->worth, aim.side) <= slack / 4) continue;
        open++;
        round.likeliest = most_share(round.likeliest, each->chance);
    }
    if (round.total < WHOLE) round.total = WHOLE;
    if (round.total > 16 * (uint64_t)WHOLE) round.total = 16 * (uint64_t)WHOLE;
    round.allowance = round.total * (slack >> least_of(number, 31)) * 3 / 2 / (open ? open : 1);
    round.needed = round.total * (target - worth->of[SURE][aim.side]);
    round.spare = aim.floor ? round.total * (hoped - aim.floor) : UINT64_MAX;
    return round;
}

static void prove_successors(Graph *graph, Round *round, bool of_unlikely) {
    enum { UNLIKELY = 8 };
    Side side = round->side;
    for (size_t i = round->first; i < round->end; i++) {
        if (round->gained >= round->needed || round->lost > round->spare || !graph_may_go_on(graph))
            return;
        Successor each = graph->successors[i];
        uint64_t slack = round->allowance / (each.chance + 1);
        if ((each.chance < round->likeliest / UNLIKELY) != of_unlikely ||
            worth_shortfall(&each.worth, side) <= slack)
            continue;
        Worth after = prove(graph, each.position, (Aim){side, (Share)slack, WHOLE});
        round->has_tried = true;
        round->gained +=
            (uint64_t)each.chance * share_less(after.of[SURE][side], each.worth.of[SURE][side]);
        round->lost +=
            (uint64_t)each.chance * share_less(each.worth.of[HOPED][side], after.of[HOPED][side]);
    }
}

static Worth prove_chance(Graph *graph, Position position, Aim aim) {
    size_t first = graph->successor_count;
    for (unsigned number = 0;; number++) {
        Worth worth = update_chance(graph, position);
        bool is_over = is_done(graph, &worth, aim);
        if (!is_over) {
            Round round = plan_round(graph, first, &worth, aim, number);
            prove_successors(graph, &round, false);
            prove_successors(graph, &round, true);
            is_over = !round.has_tried && !round.allowance;
        }
        graph->successor_count = first;
        if (is_over) return worth;
    }
}

/* ---- Choice ---- */

typedef struct {
    Worth worth;
    bool has_more;
    unsigned row, column;
    Aim aim;
} Plan;

/* Of the replies against which the mix is not yet proved, the one that looks best for the foe. */
static bool find_reply(const Table *table, Side side, Share target, unsigned *reply, Share *hope) {
    const Payoffs *sure = &table->of[SURE][side], *hoped = &table->of[HOPED][side];
    *hope = UINT32_MAX;
    for (unsigned column = 0; column < sure->columns; column++) {
        Share against = mix_against(hoped, &table->mixes[side], column);
        if (against >= *hope || mix_against(sure, &table->mixes[side], column) >= target) continue;
        *hope = against;
        *reply = column;
    }
    return *hope != UINT32_MAX;
}

/* The row of the mix that falls furthest short against the reply. */
static bool find_row(const Table *table, Side side, unsigned reply, unsigned *found) {
    const Payoffs *sure = &table->of[SURE][side], *hoped = &table->of[HOPED][side];
    uint64_t widest = 0;
    for (unsigned row = 0; row < sure->rows; row++) {
        uint64_t gap =
            (uint64_t)table->mixes[side].of[row] * (hoped->at[row][reply] - sure->at[row][reply]);
        if (gap <= widest) continue;
        widest = gap;
        *found = row;
    }
    return widest;
}

static Share best_other_row(const Payoffs *hoped, unsigned taken) {
    Share best = 0;
    for (unsigned row = 0; row < hoped->rows; row++) {
        Share worst = WHOLE;
        for (unsigned column = 0; column < hoped->columns; column++)
            worst = least_share(worst, hoped->at[row][column]);
        if (row != taken) best = most_share(best, worst);
    }
    return best;
}

/* The table is large, and must not stay on the stack while the search goes deeper. A choice is
 * left only once it looks worse than another by a margin, or the two would take turns endlessly. */
static __attribute__((noinline)) Plan plan_choice(Graph *graph, Position position, Aim aim) {
    Table table;
    Plan plan = {update_choice(graph, position, &table)};
    Side side = aim.side;
    Share target = target_of(&plan.worth, aim), against_reply;
    plan.has_more = !is_done(graph, &plan.worth, aim) &&
                    find_reply(&table, side, target, &plan.column, &against_reply) &&
                    find_row(&table, side, plan.column, &plan.row);
    if (!plan.has_more) return plan;
    Share hope = table.of[HOPED][side].at[plan.row][plan.column];
    Share gap = hope - table.of[SURE][side].at[plan.row][plan.column];
    Share margin = most_share(aim.slack, 2 * POINT);
    if (table.mixes[side].of[plan.row] == WHOLE) {
        Share rival = share_less(best_other_row(&table.of[HOPED][side], plan.row), margin);
        plan.aim = (Aim){side, aim.slack < gap ? aim.slack : gap / 2, target,
                         least_share(most_share(aim.floor, rival), hope)};
    } else {
        plan.aim = (Aim){side, least_share(share_less(against_reply, target), gap - 1), WHOLE,
                         share_less(hope, 2 * margin)};
    }
    return plan;
}

static Worth prove_choice(Graph *graph, Position position, Aim aim) {
    for (;;) {
        Plan plan = plan_choice(graph, position, aim);
        if (!plan.has_more) return plan.worth;
        uint64_t before = graph->work;
        prove(graph, pair_position(graph, position, aim.side, plan.row, plan.column), plan.aim);
        if (graph->work == before) return plan.worth;
    }
}

Worth prove(Graph *graph, Position position, Aim aim) {
    const Worth *known = positions_find(&graph->positions, position);
    if (known && is_done(graph, known, aim)) return *known;
    graph->is_stopped |= graph->depth >= DEPTH_LIMIT;
    if (step_at(graph, position)->kind == STEP_HORIZON) return worth_at(graph, position);
    graph->depth++;
    Worth worth = step_at(graph, position)->kind == STEP_CHOICE
                      ? prove_choice(graph, position, aim)
                      : prove_chance(graph, position, aim);
    graph->depth--;
    return worth;
}
