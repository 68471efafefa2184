#include "magic/search/blocks/branch_and_price.h"

#include "magic/search/blocks/bounds.h"
#include "magic/search/blocks/greedy.h"
#include "magic/search/blocks/master.h"
#include "magic/search/blocks/pricing.h"
#include "magic/search/blocks/ties.h"

#include <stdlib.h>

static bool is_below(Score one, Score other) { return score_compare(one, other) < 0; }

static bool is_too_wide(const Attack *attack) {
    return attack->band_count + attack->blockers->kind_count + TALLY_COUNT >= PROGRAM_ROW_LIMIT;
}

/* The score if each attacker could have its best group, whoever else needs those blockers. */
static Score free_bound(const BlockSearch *search) {
    const Attack *attack = search->problem.attack;
    Tally sum = {{0}};
    for (size_t at = 0; at < attack->band_count; at++) {
        const GroupPool *pool = search_pool(search, at);
        bool known = pool->count > 0 && !pool->partial;
        Tally best = known ? pool->groups->tally
                           : band_relaxation(search->problem.attack, &attack->bands[at]).tally;
        for (size_t group = 1; known && group < pool->count; group++)
            for (size_t part = 0; part < TALLY_COUNT; part++)
                best.of[part] = least_of(best.of[part], pool->groups[group].tally.of[part]);
        tally_add(&sum, &best, attack->bands[at].count);
    }
    for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
        if (sum.of[part] >= search->lethal.of[part]) return LETHAL_SCORE;
    return tally_score(&sum);
}

static Score bound_of(const BlockSearch *search, const MasterResult *master) {
    if (master->finished && !master->found) return LETHAL_SCORE;
    Score bound = {false, master->bound[0], master->bound[1]};
    if (master->found && score_compare(bound, tally_score(&master->tally)) == 0) return bound;
    Score floor = free_bound(search);
    if (floor.lethal) return floor;
    return (Score){false, most_of(bound.material, floor.material), most_of(bound.life, floor.life)};
}

/* Takes the best from the pools as they are, if it scores below `to_beat` and no more than the
 * result. */
static arb_status search_pools(BlockSearch *search, Score enough, Score to_beat,
                               BlockResult *result, MasterResult *master, Refusal *error) {
    if (!master_list_all(search, false)) return REFUSE_MEMORY(error);
    Goal goal = goal_of_score(search, enough);
    TRY(master_solve(search, goal, master, error));
    Score score = tally_score(&master->tally);
    if (!master->found || search->problem.policy == POLICY_BOTH || !is_below(score, to_beat) ||
        is_below(result->score, score))
        return ARB_OK;
    if (search->breaks_ties && master->finished) TRY(ties_break(search, goal, master, error));
    *result = (BlockResult){score, result->bound, .exact = true};
    picks_write_plan(search, &search->chosen, search->plan);
    for (size_t at = 0; at < search->problem.attack->band_count; at++)
        result->exact &= !search_pool(search, at)->inexact;
    return ARB_OK;
}

/* Prices the blockers, with each partial pool's relaxation as a column, and looks for more groups.
 */
static arb_status price_and_extend(BlockSearch *search, Score best, Score *bound, Refusal *error) {
    if (!master_list_all(search, true)) return REFUSE_MEMORY(error);
    Duals duals;
    arb_status status = master_price(search, &duals, error);
    if (duals.scale > 0) bound->material = most_of(bound->material, duals.total / duals.scale - 1);
    if (status == ARB_OK && quota_spend(&search->evaluators->quota, 1))
        status = pools_extend(search, &duals,
                              best.lethal || search->keep_costly ? NEVER : best.material, error);
    free(duals.rows);
    return status;
}

/* Small groups give good blocks first, which then rule out most of the large ones. */
static arb_status search_groups(BlockSearch *search, Score enough, BlockResult *result,
                                Score *bound, Refusal *error) {
    MasterResult master;
    Score to_beat = result->score;
    TRY(pools_generate(search, error));
    TRY(search_pools(search, enough, to_beat, result, &master, error));
    if (pools_partial(search) == 0) {
        *bound = bound_of(search, &master);
        return ARB_OK;
    }
    *bound = free_bound(search);
    if (search->first_round_only || !is_below(enough, result->score)) return ARB_OK;
    TRY(price_and_extend(search, result->score, bound, error));
    TRY(search_pools(search, enough, to_beat, result, &master, error));
    if (pools_partial(search) > 0) {
        if (!master_list_all(search, true)) return REFUSE_MEMORY(error);
        TRY(master_solve(search, goal_of_score(search, LEAST_SCORE), &master, error));
    }
    Score extended = bound_of(search, &master);
    if (is_below(*bound, extended))
        *bound = is_below(extended, result->score) ? extended : result->score;
    return ARB_OK;
}

/* The referee lets a defender with banding divide for its life when it would otherwise lose. Most
 * often the bound shows that this gains nothing. The problem is left as it was for the better
 * blocks. */
static arb_status search_for_life(BlockSearch *search, Score enough, BlockResult *result,
                                  Refusal *error) {
    Score for_score = result->score, unused;
    search->problem.policy = POLICY_BOTH;
    TRY(search_groups(search, LEAST_SCORE, result, &result->bound, error));
    search->problem.policy = POLICY_LIFE;
    if (is_below(result->bound, for_score))
        TRY(search_groups(search, enough, result, &unused, error));
    if (!is_below(result->score, for_score) && !for_score.lethal)
        search->problem.policy = POLICY_SCORE;
    return ARB_OK;
}

static void take_fallback(BlockSearch *search) {
    memcpy(search->plan, search->fallback,
           search->problem.attack->blockers->creature_count * sizeof(Block));
}

static arb_status try_greedy(BlockSearch *search, BlockResult *result, Refusal *error) {
    Score score;
    search->evaluators->divider.inexact = false;
    TRY(greedy_block(search, &score, error));
    if (!result->score.lethal && !is_below(score, result->score)) return ARB_OK;
    result->score = score;
    result->exact = score.lethal || !search->evaluators->divider.inexact;
    take_fallback(search);
    return ARB_OK;
}

arb_status block_search_solve(BlockSearch *search, Score enough, BlockResult *result,
                              Refusal *error) {
    const Attack *attack = search->problem.attack;
    TRY(problem_prepare(search, error));
    take_fallback(search);
    *result = (BlockResult){.score = LETHAL_SCORE, .exact = true};
    if (is_too_wide(attack)) {
        for (size_t at = 0; at < attack->band_count; at++) {
            search_cache(search, at)->reusable = false;
            search_pool(search, at)->partial = true;
        }
        result->bound = free_bound(search);
    } else {
        TRY(search_groups(search, enough, result, &result->bound, error));
        if (search->problem.dangers && blockers_can(attack, CAN_DIVIDE_DAMAGE) &&
            is_below(enough, result->score))
            TRY(search_for_life(search, enough, result, error));
    }
    if (is_below(result->bound, result->score) && is_below(enough, result->score))
        TRY(try_greedy(search, result, error));
    result->proven = result->exact && !is_below(result->bound, result->score);
    return ARB_OK;
}

arb_status block_search_come_nearest(BlockSearch *search, TallyPart *part, int64_t *least,
                                     Refusal *error) {
    const Attack *attack = search->problem.attack;
    bool partial = pools_partial(search) > 0, planned = false;
    *part = TALLY_MATERIAL;

    for (size_t at = 0; at < COUNT_OF(lethal_parts) && !is_too_wide(attack); at++) {
        if (!(search->problem.dangers >> lethal_parts[at] & 1)) continue;
        TallyPart second = lethal_parts[at] == TALLY_COMMANDER ? TALLY_LOSS : TALLY_MATERIAL;
        Goal goal = {lethal_parts[at], second, 0, NEVER, {-NEVER, -NEVER}};
        MasterResult master;
        if (!master_list_all(search, false)) return REFUSE_MEMORY(error);
        TRY(master_solve(search, goal, &master, error));
        bool certain = !partial && master.bound[0] >= search->lethal.of[lethal_parts[at]];
        if (master.found && (certain || !planned)) {
            if (search->breaks_ties && master.finished)
                TRY(ties_break(search, goal, &master, error));
            picks_write_plan(search, &search->chosen, search->plan);
        }
        planned |= master.found;
        if (!certain) continue;
        *part = lethal_parts[at];
        *least = master.bound[0];
        break;
    }
    if (planned) return ARB_OK;
    TRY(problem_prepare(search, error));
    return try_greedy(search, &(BlockResult){LETHAL_SCORE}, error);
}
