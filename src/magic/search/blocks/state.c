#include "magic/search/blocks/state.h"

#include <stdlib.h>

enum { TIE_NODES = 20 * 1000 * 1000 };

arb_status block_search_start(BlockSearch *search, const Attack *attack, Budget *budget,
                              const arb_search *settings, unsigned worker, Refusal *error) {
    size_t blocks = attack->blockers->creature_count + 1;
    *search = (BlockSearch){
        .settings = settings,
        .evaluators = calloc(search_workers(settings), sizeof(Evaluator)),
        .problem = {.attack = attack},
        .caches = calloc(2 * attack->attackers->creature_count + 1, sizeof(PoolCache)),
        .caps = calloc(blocks, sizeof(RequirementCap)),
        .plan = calloc(blocks, sizeof(Block)),
        .found = calloc(blocks, sizeof(Block)),
        .fallback = calloc(blocks, sizeof(Block)),
        .attackers = attack->attackers};
    if (!search->evaluators || !search->caches || !search->caps || !search->plan ||
        !search->found || !search->fallback)
        return REFUSE_MEMORY(error);
    budget_start(&search->tie_budget, budget->search, budget->job, TIE_NODES);
    search->tie_budget.limit = TIE_NODES;
    for (unsigned at = 0; at < search_workers(settings); at++)
        search->evaluators[at].quota = (Quota){budget, worker + at, 0};
    return ARB_OK;
}

void block_search_free(BlockSearch *search) {
    for (size_t at = 0; search->evaluators && at < search_workers(search->settings); at++)
        evaluator_free(&search->evaluators[at]);
    for (size_t at = 0; search->caches && at < 2 * search->attackers->creature_count; at++) {
        pool_free(&search->caches[at].pool);
        pool_free(&search->caches[at].extended);
    }
    program_free(&search->program);
    free(search->evaluators);
    free(search->caches);
    free(search->caps);
    free(search->listed.picks);
    free(search->chosen.picks);
    free(search->plan);
    free(search->found);
    free(search->fallback);
}

void block_search_set_limits(BlockSearch *search, size_t bytes) {
    enum {
        FIRST_WORK = 3000
    }; /* past this, pricing finds the groups sooner than listing them all */
    uint64_t nodes = search->evaluators->quota.budget->limit;
    size_t shares = search->attackers->kind_count + 1;
    search->limits = (PoolLimits){bytes / shares, nodes / 10 / shares};
    if (search->limits.work > FIRST_WORK) search->limits.work = FIRST_WORK;
    search->reserve = (PoolLimits){bytes, nodes / 2};
}
