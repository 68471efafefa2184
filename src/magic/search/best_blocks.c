#include "magic/search/advice.h"
#include "magic/search/next_best.h"

enum { POOL_BYTES = 32 << 20 }; /* the program takes several times that */

static arb_status explain_loss(BlockSearch *search, Advice *advice, arb_error *error) {
    TallyPart part;
    int64_t least = 0;
    TRY(block_search_come_nearest(search, &part, &least, error));
    if (part == TALLY_MATERIAL) return ARB_OK;
    bool kept = least < search->problem.attack->blockers->side->life;
    advice->certain_loss = part == TALLY_POISON      ? ARB_MAGIC_LOSS_BY_POISON
                           : part == TALLY_COMMANDER ? ARB_MAGIC_LOSS_BY_COMMANDER
                           : kept                    ? ARB_MAGIC_LOSS_BY_KEEP_LIFE
                                                     : ARB_MAGIC_LOSS_BY_LIFE;
    advice->certain_amount = part == TALLY_COMMANDER ? 0 : least;
    return ARB_OK;
}

static arb_status advise(BlockSearch *search, const Board *board, const arb_magic_options *options,
                         Advice *advice, arb_error *error) {
    BlockResult result;
    block_search_set_limits(search, POOL_BYTES);
    search->keep_costly = options->next > 0;
    search->lethal = lethal_tally(&board->sides[ARB_MAGIC_DEFENDING], options->keep_life);
    TRY(block_search_solve(search, LEAST_SCORE, &result, error));
    if (result.score.lethal) TRY(explain_loss(search, advice, error));
    TRY(choice_make(&advice->choices[advice->count++], search->problem.attack, search->plan,
                    error));
    advice->choices->result.score = result.score;
    advice->proven = result.proven;
    if (options->next > 0 && !result.score.lethal && search->problem.attack->band_count > 0)
        TRY(next_best_find(search, options->next, advice, error));
    Budget replays;
    referee_budget(&replays, search->settings);
    for (Choice *choice = advice->choices; choice < advice->choices + advice->count; choice++) {
        TRY(choice_play(choice, board, options->keep_life, &replays, error));
        advice->proven &= choice->result.proven;
    }
    advice->bound = advice->proven ? advice->choices->result.score : result.bound;
    return ARB_OK;
}

arb_status arb_magic_block(const Board *board, const arb_magic_options *options,
                           const arb_search *settings, Advice *advice, arb_error *error) {
    arb_magic_options chosen = options ? *options : (arb_magic_options){0};
    TRY(advice_start(advice, board, &chosen, error));
    TRY(attack_check(&board->sides[ARB_MAGIC_ATTACKING], error));
    TRY(bands_check(&board->sides[ARB_MAGIC_ATTACKING], error));
    Budget budget;
    budget_start(&budget, settings, "choosing blocks", SOLVER_NODES);
    Partition attackers = {0}, blockers = {0};
    Attack attack = {0};
    BlockSearch search = {0};
    arb_status status = partition_make(&board->sides[0], creature_attacks, &attackers, error);
    if (status == ARB_OK)
        status = partition_make(&board->sides[1], creature_may_block, &blockers, error);
    if (status == ARB_OK) status = attack_make(&attackers, &blockers, &attack, error);
    if (status == ARB_OK)
        status = block_search_start(&search, &attack, &budget, settings, 0, error);
    if (status == ARB_OK) status = advise(&search, board, &chosen, advice, error);
    block_search_free(&search);
    attack_free(&attack);
    partition_free(&attackers);
    partition_free(&blockers);
    advice->nodes = atomic_load(&budget.drawn);
    return status;
}
