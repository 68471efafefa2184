#include "magic/search/blocks/column_generation.h"

#include "magic/search/blocks/pricing.h"
#include "magic/search/blocks/ties.h"

#include <stdlib.h>

enum { ROUND_LIMIT = 200, NARROW_LISTINGS = 3 };

typedef struct {
    BlockSearch *search;
    Goal goal;
    GoalResult *result;
    Refusal *error;
    MasterResult latest; /* from the pools as they were then */
    bool holds_best;     /* they are still so, and `chosen` is as good as the result */
    bool saw_all;        /* and they have all the blocks that tie with it */
    size_t stage;        /* the part of the goal */
    Prices prices[STAGE_COUNT];
} Generation;

static TallyPart part_of(const Generation *generation, size_t stage) {
    return stage == 0 ? generation->goal.first : generation->goal.second;
}

static int64_t best_cost(const Generation *generation, size_t stage) {
    const MasterResult *best = &generation->result->master;
    return best->found ? best->tally.of[part_of(generation, stage)] : NEVER;
}

/* Whether the best so far is worse than these costs. */
static bool is_above(const Generation *generation, int64_t first, int64_t second) {
    return best_cost(generation, 0) != first ? best_cost(generation, 0) > first
                                             : best_cost(generation, 1) > second;
}

static bool is_enough(const Generation *generation) {
    return generation->result->master.found &&
           !is_above(generation, generation->goal.enough[0], generation->goal.enough[1]);
}

static void take_latest(Generation *generation) {
    BlockSearch *search = generation->search;
    GoalResult *result = generation->result;
    result->master.found = result->exact = true;
    result->master.tally = generation->latest.tally;
    picks_write_plan(search, &search->chosen, search->found);
    for (size_t at = 0; at < search->chosen.count; at++) {
        Pick pick = search->chosen.picks[at];
        result->exact &= !search_pool(search, pick.band)->groups[pick.group].inexact;
    }
}

static arb_status choose_from_pools(Generation *generation) {
    Goal goal = generation->goal;
    goal.ceiling = best_cost(generation, 0);
    if (!master_list_all(generation->search)) return REFUSE_MEMORY(generation->error);
    TRY(master_solve(generation->search, goal, &generation->latest, generation->error));
    const int64_t *parts = generation->latest.tally.of;
    generation->holds_best =
        generation->latest.found && is_above(generation, parts[goal.first], parts[goal.second] - 1);
    if (generation->holds_best) take_latest(generation);
    return ARB_OK;
}

static void raise_bound(Generation *generation, int64_t bound) {
    int64_t *known = &generation->result->master.bound[generation->stage];
    *known = most_of(*known, least_of(bound, best_cost(generation, generation->stage)));
}

static arb_status generate_columns(Generation *generation, Round *round) {
    BlockSearch *search = generation->search;
    size_t stage = generation->stage;
    Tally limits = survival_limits(search, generation->goal.dangers);
    if (stage > 0) limits.of[generation->goal.first] = best_cost(generation, 0);
    bool grew = false;
    generation->holds_best = false;
    for (int rounds = 0; rounds < ROUND_LIMIT; rounds++) {
        TRY(master_price(search, part_of(generation, stage), &limits, &generation->prices[stage],
                         generation->error));
        TRY(pools_price(search, generation->prices, stage, round, generation->error));
        int64_t bound = prices_bound(&generation->prices[stage]);
        raise_bound(generation, bound);
        grew |= round->grew;
        if (!round->grew || round->stopped || bound == NEVER) break;
    }
    return grew && generation->result->master.bound[0] < NEVER ? choose_from_pools(generation)
                                                               : ARB_OK;
}

/* The most that the blocks of the next listing may cost. The best so far may be poor, and so the
 * first listings stay near the bound. Only the last stage needs the ties. */
static int64_t next_target(const Generation *generation, int listings) {
    size_t stage = generation->stage;
    int64_t bound = generation->result->master.bound[stage], best = best_cost(generation, stage);
    int64_t target = stage == 0 && best < NEVER ? best - 1 : best;
    if (listings >= NARROW_LISTINGS || bound <= -NEVER) return target;
    return least_of(target, bound + ((1 + most_of(bound, -bound) / 32) << 2 * listings) - 1);
}

static bool is_proven(const Generation *generation) {
    return generation->result->master.bound[generation->stage] >=
           best_cost(generation, generation->stage);
}

static arb_status close_gap(Generation *generation) {
    size_t stage = generation->stage;
    for (int listings = 0; !is_enough(generation); listings++) {
        /* A search that breaks no ties needs no listing of them. */
        if (is_proven(generation) && (stage == 0 || !generation->search->breaks_ties)) break;
        int64_t target = next_target(generation, listings);
        Round round;
        prices_allow(&generation->prices[stage], target);
        TRY(pools_list(generation->search, generation->prices, stage, &round, generation->error));
        TRY(choose_from_pools(generation));
        if (round.stopped || round.inexact || !generation->latest.finished || is_enough(generation))
            break;
        raise_bound(generation, target + 1);
        generation->saw_all = stage > 0 && best_cost(generation, stage) <= target;
        if (generation->saw_all) break;
    }
    return ARB_OK;
}

static arb_status run_stages(Generation *generation) {
    MasterResult *best = &generation->result->master;
    if (!pools_start_pricing(generation->search)) return REFUSE_MEMORY(generation->error);
    for (; generation->stage < STAGE_COUNT; generation->stage++) {
        Round round;
        TRY(generate_columns(generation, &round));
        if (!round.stopped) TRY(close_gap(generation));
        if (is_enough(generation) || !is_proven(generation) || !best->found) break;
        prices_allow(&generation->prices[generation->stage],
                     best_cost(generation, generation->stage));
    }
    best->finished = is_enough(generation) || generation->saw_all || best->bound[0] == NEVER;
    generation->saw_all |= best->bound[0] == NEVER;
    /* Even where the ties could not all be listed, those in the pools are broken. */
    bool again = generation->search->breaks_ties && best->found && !generation->holds_best;
    return again ? choose_from_pools(generation) : ARB_OK;
}

static arb_status generate(Generation *generation) {
    const Attack *attack = generation->search->problem.attack;
    size_t kinds = attack->blockers->kind_count, size = kinds + attack->band_count;
    int64_t *room = malloc(STAGE_COUNT * size * sizeof *room);
    if (!room) return REFUSE_MEMORY(generation->error);
    for (size_t stage = 0; stage < STAGE_COUNT; stage++)
        generation->prices[stage] =
            (Prices){.blockers = room + stage * size, .least = room + stage * size + kinds};
    arb_status status = run_stages(generation);
    free(room);
    return status;
}

arb_status goal_solve(BlockSearch *search, Goal goal, GoalResult *result, Refusal *error) {
    Generation generation = {search, goal, result, error, .saw_all = pools_partial(search) == 0};
    *result = (GoalResult){.master.bound = {PROGRAM_NO_BOUND, PROGRAM_NO_BOUND}};
    TRY(choose_from_pools(&generation));
    if (generation.saw_all) {
        result->master = generation.latest;
    } else if (!search->first_round_only && !is_enough(&generation)) {
        TRY(generate(&generation));
    }
    search->missed_ties |= !generation.saw_all;
    if (!search->breaks_ties || search->problem.policy == POLICY_BOTH || !generation.holds_best ||
        !generation.latest.finished)
        return ARB_OK;
    TRY(ties_break(search, goal, &generation.latest, error));
    take_latest(&generation);
    return ARB_OK;
}
