#include "magic/search/blocks/branch_and_price.h"

#include "magic/search/blocks/bounds.h"
#include "magic/search/blocks/column_generation.h"
#include "magic/search/blocks/greedy.h"
#include "magic/search/blocks/pricing.h"

static bool is_below(Score one, Score other) { return score_compare(one, other) < 0; }

/* The score if each attacker could have its best group, whoever else needs those blockers. */
static Score free_bound(const BlockSearch *search) {
    const Attack *attack = search->problem.attack;
    Tally sum = {{0}};
    for (size_t at = 0; at < attack->band_count; at++) {
        const GroupPool *pool = search_pool(search, at);
        bool known = pool->count > 0 && !pool->partial;
        Tally best = known ? pool->groups->tally : band_floor(attack, &attack->bands[at]);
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

static void take_plan(BlockSearch *search, const Block *plan) {
    memcpy(search->plan, plan, search->problem.attack->blockers->creature_count * sizeof(Block));
}

/* Takes the best blocks under the present policy, if they score below the result. */
static arb_status search_groups(BlockSearch *search, Score enough, BlockResult *result,
                                Score *bound, Refusal *error) {
    GoalResult best;
    TRY(pools_generate(search, error));
    TRY(goal_solve(search, goal_of_score(search, enough), &best, error));
    *bound = bound_of(search, &best.master);
    Score score = tally_score(&best.master.tally);
    if (!best.master.found || search->problem.policy == POLICY_BOTH ||
        !is_below(score, result->score))
        return ARB_OK;
    result->score = score;
    result->exact = best.exact;
    take_plan(search, search->found);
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

static arb_status try_greedy(BlockSearch *search, BlockResult *result, Refusal *error) {
    Score score;
    search->evaluators->divider.inexact = false;
    TRY(greedy_block(search, &score, error));
    if (!result->score.lethal && !is_below(score, result->score)) return ARB_OK;
    result->score = score;
    result->exact = score.lethal || !search->evaluators->divider.inexact;
    take_plan(search, search->fallback);
    return ARB_OK;
}

arb_status block_search_solve(BlockSearch *search, Score enough, BlockResult *result,
                              Refusal *error) {
    const Attack *attack = search->problem.attack;
    TRY(problem_prepare(search, error));
    take_plan(search, search->fallback);
    *result = (BlockResult){.score = LETHAL_SCORE, .exact = true};
    search->missed_ties = attack_is_too_wide(attack);
    if (attack_is_too_wide(attack)) {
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
    bool planned = false;
    *part = TALLY_MATERIAL;

    for (size_t at = 0; at < COUNT_OF(lethal_parts) && !attack_is_too_wide(attack); at++) {
        if (!(search->problem.dangers >> lethal_parts[at] & 1)) continue;
        TallyPart second = lethal_parts[at] == TALLY_COMMANDER ? TALLY_LOSS : TALLY_MATERIAL;
        Goal goal = {lethal_parts[at], second, 0, NEVER, {-NEVER, -NEVER}};
        GoalResult best;
        TRY(goal_solve(search, goal, &best, error));
        bool certain = best.master.bound[0] >= search->lethal.of[lethal_parts[at]];
        if (best.master.found && (certain || !planned)) take_plan(search, search->found);
        planned |= best.master.found;
        if (!certain) continue;
        *part = lethal_parts[at];
        *least = best.master.bound[0];
        break;
    }
    if (planned) return ARB_OK;
    TRY(problem_prepare(search, error));
    return try_greedy(search, &(BlockResult){LETHAL_SCORE}, error);
}
