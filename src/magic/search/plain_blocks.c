#include "magic/search/plain_blocks.h"

#include "magic/search/blocks/branch_and_price.h"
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

static arb_status solve(BlockSearch *search, const BlockQuery *query, Advice *advice,
                        Refusal *error) {
    const Attack *attack = search->problem.attack;
    BlockResult result;
    block_search_set_limits(search, POOL_BYTES);
    search->breaks_ties = score_compare(query->enough, LEAST_SCORE) == 0;
    search->lethal = lethal_tally(&query->position->players[ARB_MAGIC_DEFENDING], query->keep_life);
    TRY(block_search_solve(search, query->enough, &result, error));
    if (result.score.lethal) TRY(explain_loss(search, advice, error));
    TRY(choice_make(&advice->choices[advice->count++], attack, search->plan, error));
    advice->choices->result = (Result){result.score, .proven = result.exact};
    advice->proven = result.proven;
    advice->bound = result.bound;
    if (query->wanted == 1 || result.score.lethal || attack->band_count == 0) return ARB_OK;
    return next_best_find(search, query->wanted - 1, advice, error);
}

/* The score can be proven without seeing all the blocks that tie for it. */
arb_status plain_blocks_search(const BlockQuery *query, Advice *advice, bool *saw_all,
                               Refusal *error) {
    Budget *budget = query->quota->budget;
    DeclaredAttack declared;
    BlockSearch search = {0};
    arb_status status = declared_attack_make(query->position, &declared, error);
    if (status == ARB_OK)
        status = block_search_start(&search, &declared.attack, budget, query->settings,
                                    query->quota->worker, error);
    if (status == ARB_OK) status = solve(&search, query, advice, error);
    *saw_all = status == ARB_OK && !search.missed_ties && !atomic_load(&budget->exhausted);
    block_search_free(&search);
    declared_attack_free(&declared);
    return status;
}
