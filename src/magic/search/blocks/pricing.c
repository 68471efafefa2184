#include "magic/search/blocks/pricing.h"

#include "magic/rules/declare/requirements.h"
#include "magic/search/blocks/bounds.h"

enum { PAIRS_FOR_THREADS = 200 }; /* with fewer, starting threads costs more than it saves */

/* Returns the requirements that would be met if no two of them clashed. */
static int64_t find_caps(BlockSearch *search) {
    const Attack *attack = search->problem.attack;
    const Band *end = attack->bands + attack->band_count;
    int64_t sum = 0;
    for (size_t kind = 0; kind < attack->blockers->kind_count; kind++) {
        RequirementCap cap = {0};
        for (const Band *band = attack->bands; band < end; band++) {
            Eligibility eligibility = attack_eligibility(attack, band, kind);
            if (!eligibility.able || eligibility.requirements < cap.most) continue;
            cap.only = eligibility.requirements > cap.most && band->count == 1 ? band : NULL;
            cap.most = eligibility.requirements;
        }
        search->caps[kind] = cap;
        sum += (int64_t)cap.most * attack->blockers->kinds[kind].count;
    }
    for (const Band *band = attack->bands; band < end; band++) {
        bool blockable = false;
        for (size_t kind = 0; !blockable && kind < attack->blockers->kind_count; kind++)
            blockable = attack_eligibility(attack, band, kind).able;
        if (blockable)
            sum += (int64_t)attackers_requirements(band->combatants, band->size) * band->count;
    }
    return sum;
}

arb_status problem_prepare(BlockSearch *search, Refusal *error) {
    BlockProblem *problem = &search->problem;
    *problem = (BlockProblem){.attack = problem->attack};
    problem->dangers = search->dangers | attack_dangers(problem->attack, &search->lethal);
    TRY(requirements_find(problem->attack, &search->requirements, search->fallback,
                          &search->evaluators->quota, error));
    if (!attack_has_requirements(problem->attack)) return ARB_OK;
    problem->spare = find_caps(search) - search->requirements;
    problem->caps = search->caps;
    return ARB_OK;
}

typedef struct {
    BlockSearch *search;
    PoolLimits limits;
    atomic_bool out_of_memory;
} Round;

static void generate_pool(void *data, size_t index, unsigned worker) {
    Round *round = data;
    BlockSearch *search = round->search;
    const BlockProblem *problem = &search->problem;
    const Band *band = &problem->attack->bands[index];
    PoolCache *cache = search_cache(search, index);
    if (cache->reusable && !problem->caps && cache->policy == problem->policy &&
        cache->dangers == problem->dangers && cache->power == band->combatants->power &&
        cache->toughness == band->combatants->toughness)
        return;
    bool filled =
        pool_fill(&cache->pool, &search->evaluators[worker], problem, band, round->limits);
    if (!filled) atomic_store(&round->out_of_memory, true);
    *cache = (PoolCache){.pool = cache->pool,
                         .reusable = filled && !problem->caps,
                         .policy = problem->policy,
                         .dangers = problem->dangers,
                         .power = band->combatants->power,
                         .toughness = band->combatants->toughness};
}

/* A real group costs what its band's relaxation does, plus its blockers and those that it loses.
 * The relaxation's own reduced cost is 0 or more, so leaving it out only keeps more groups. */
static void extend_pool(void *data, size_t index, unsigned worker) {
    Round *round = data;
    BlockSearch *search = round->search;
    PoolCache *cache = search_cache(search, index);
    if (cache->pool.partial &&
        !pool_fill(&cache->extended, &search->evaluators[worker], &search->problem,
                   &search->problem.attack->bands[index], round->limits))
        atomic_store(&round->out_of_memory, true);
}

static arb_status run_round(BlockSearch *search, PoolLimits limits,
                            void (*job)(void *, size_t, unsigned), Refusal *error) {
    const Attack *attack = search->problem.attack;
    Round round = {search, limits};
    bool threads = attack->band_count * attack->blockers->kind_count >= PAIRS_FOR_THREADS;
    search_each(threads ? search->settings : NULL, attack->band_count, job, &round);
    return atomic_load(&round.out_of_memory) ? REFUSE_MEMORY(error) : ARB_OK;
}

size_t pools_partial(const BlockSearch *search) {
    size_t partial = 0;
    for (size_t at = 0; at < search->problem.attack->band_count; at++)
        partial += search_pool(search, at)->partial;
    return partial;
}

arb_status pools_generate(BlockSearch *search, Refusal *error) {
    for (size_t at = 0; search->extended && at < 2 * search->attackers->creature_count; at++)
        pool_free(&search->caches[at].extended);
    search->extended = false;
    return run_round(search, search->limits, generate_pool, error);
}

arb_status pools_extend(BlockSearch *search, const Duals *duals, int64_t ceiling, Refusal *error) {
    size_t sharers = pools_partial(search);
    if (sharers == 0) return ARB_OK;
    PoolLimits limits = {search->limits.bytes + search->reserve.bytes / sharers,
                         search->limits.work + search->reserve.work / sharers};
    if (duals->scale > 0) {
        limits.prices = duals->rows;
        limits.scale = duals->scale;
        limits.room = duals_gap(duals, ceiling);
    }
    search->extended = true;
    return run_round(search, limits, extend_pool, error);
}
