#include "magic/search/best_blocks.h"

#include "magic/search/blocks/branch_and_price.h"
#include "magic/search/blocks/pricing.h"
#include "magic/search/every_block.h"
#include "magic/search/next_best.h"

enum { POOL_BYTES = 32 << 20 }; /* the program takes several times that */

static arb_status explain_loss(BlockSearch *search, Advice *advice, Refusal *error) {
    TallyPart part;
    int64_t least = 0;
    TRY(block_search_come_nearest(search, &part, &least, error));
    if (part == TALLY_MATERIAL) return ARB_OK;
    bool kept = least < search->problem.attack->blockers->player->life;
    advice->certain_loss = part == TALLY_POISON      ? ARB_MAGIC_LOSS_BY_POISON
                           : part == TALLY_COMMANDER ? ARB_MAGIC_LOSS_BY_COMMANDER
                           : kept                    ? ARB_MAGIC_LOSS_BY_KEEP_LIFE
                                                     : ARB_MAGIC_LOSS_BY_LIFE;
    advice->certain_amount = part == TALLY_COMMANDER ? 0 : least;
    return ARB_OK;
}

static arb_status solve(BlockSearch *search, const Position *position, const AdviceOptions *options,
                        Advice *advice, Refusal *error) {
    const Attack *attack = search->problem.attack;
    BlockResult result;
    block_search_set_limits(search, POOL_BYTES);
    search->breaks_ties = true;
    search->keep_costly = options->next > 0;
    search->lethal = lethal_tally(&position->players[ARB_MAGIC_DEFENDING], options->keep_life);
    TRY(block_search_solve(search, LEAST_SCORE, &result, error));
    if (result.score.lethal) TRY(explain_loss(search, advice, error));
    TRY(choice_make(&advice->choices[advice->count++], attack, search->plan, error));
    advice->choices->result.score = result.score;
    advice->proven = result.proven;
    advice->bound = result.bound;
    if (options->next == 0 || result.score.lethal || attack->band_count == 0) return ARB_OK;
    return next_best_find(search, options->next, advice, error);
}

/* The score can be proven without seeing all the blocks that tie for it. */
static arb_status by_branch_and_price(const Position *position, const AdviceOptions *options,
                                      Budget *budget, Advice *advice, bool *saw_all,
                                      Refusal *error) {
    DeclaredAttack declared;
    BlockSearch search = {0};
    arb_status status = declared_attack_make(position, &declared, error);
    if (status == ARB_OK)
        status = block_search_start(&search, &declared.attack, budget, budget->search, 0, error);
    if (status == ARB_OK) status = solve(&search, position, options, advice, error);
    *saw_all = status == ARB_OK && pools_partial(&search) == 0 && !atomic_load(&budget->exhausted);
    block_search_free(&search);
    declared_attack_free(&declared);
    return status;
}

static arb_status by_every_block(const Position *position, const AdviceOptions *options,
                                 Budget *budget, Advice *advice, Refusal *error) {
    Quota quota = {budget};
    BlockQuery query = {position, options->keep_life, options->next + 1, LEAST_SCORE, &quota};
    arb_status status = every_block_search(&query, advice, error);
    quota_close(&quota);
    return status;
}

arb_status best_blocks_search(const Position *position, const AdviceOptions *options,
                              const arb_search *settings, Advice *advice, bool *saw_all,
                              Refusal *error) {
    TRY(advice_start(advice, options->next, error));
    Budget budget;
    budget_start(&budget, settings, "choosing blocks", SOLVER_NODES);
    TRY(fights_are_independent(position_capabilities(position))
            ? by_branch_and_price(position, options, &budget, advice, saw_all, error)
            : by_every_block(position, options, &budget, advice, error));
    advice->nodes = atomic_load(&budget.drawn);
    return ARB_OK;
}

/* A proven answer must not depend on the budget, so one that a small budget has picked from among
 * some of the ties is picked again with the usual budget. */
arb_status best_blocks_choose(const Position *position, const AdviceOptions *options,
                              const arb_search *settings, Advice *advice, Refusal *error) {
    bool saw_all = true;
    TRY(best_blocks_search(position, options, settings, advice, &saw_all, error));
    if (saw_all || !advice->proven || !settings || !settings->budget ||
        settings->budget >= SOLVER_NODES)
        return ARB_OK;
    arb_search usual = *settings;
    usual.budget = 0;
    Advice again;
    arb_status status = best_blocks_search(position, options, &usual, &again, &saw_all, error);
    again.nodes = advice->nodes;
    bool better = status == ARB_OK && again.proven;
    advice_free(better ? advice : &again);
    if (better) *advice = again;
    return status;
}

arb_status best_blocks(const Position *position, const AdviceOptions *options,
                       const arb_search *settings, Advice *advice, Refusal *error) {
    *advice = (Advice){0};
    TRY(attack_check(&position->players[ARB_MAGIC_ATTACKING], error));
    TRY(bands_check(&position->players[ARB_MAGIC_ATTACKING], error));
    TRY(best_blocks_choose(position, options, settings, advice, error));
    return advice_play(advice, position, options->keep_life, settings, error);
}
