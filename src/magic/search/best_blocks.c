#include "magic/search/best_blocks.h"

#include "magic/search/text_blocks.h"

arb_status best_blocks_search(const Position *position, const AdviceOptions *options,
                              const arb_search *settings, Advice *advice, bool *saw_all,
                              Refusal *error) {
    TRY(advice_start(advice, options->next, error));
    Budget budget;
    budget_start(&budget, settings, "choosing blocks", SOLVER_NODES);
    Quota quota = {&budget};
    BlockQuery query = {position, options->keep_life, options->next + 1, LEAST_SCORE,
                        &quota,   budget.search};
    arb_status status = position_is_plain(position)
                            ? plain_blocks_search(&query, advice, saw_all, error)
                            : text_blocks_search(&query, advice, error);
    quota_close(&quota);
    advice->nodes = atomic_load(&budget.drawn);
    return status;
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
    if (position_is_plain(position))
        TRY(attack_check(&position->players[ARB_MAGIC_ATTACKING], error));
    TRY(bands_check(&position->players[ARB_MAGIC_ATTACKING], error));
    TRY(best_blocks_choose(position, options, settings, advice, error));
    return advice_play(advice, position, options->keep_life, settings, error);
}
