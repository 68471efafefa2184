#include "magic/search/blocks/pricing.h"

#include "magic/rules/declare/requirements.h"
#include "magic/search/blocks/bounds.h"

enum { PAIRS_FOR_THREADS = 200 }; /* with fewer, starting threads costs more than it saves */
enum { TOLERANCE = 16 };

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

/* One job for each band. */
typedef struct {
    BlockSearch *search;
    PoolLimits limits;
    Prices *prices;
    size_t stage;
    _Atomic uint64_t work;
    atomic_bool grew, stopped, inexact, out_of_memory;
} Jobs;

static void generate_pool(void *data, size_t index, unsigned worker) {
    Jobs *jobs = data;
    BlockSearch *search = jobs->search;
    const BlockProblem *problem = &search->problem;
    const Band *band = &problem->attack->bands[index];
    PoolCache *cache = search_cache(search, index);
    if (cache->reusable && !problem->caps && cache->policy == problem->policy &&
        cache->dangers == problem->dangers && cache->power == band->combatants->power &&
        cache->toughness == band->combatants->toughness)
        return;
    bool filled = pool_fill(&cache->pool, &search->evaluators[worker], problem, band, jobs->limits);
    if (!filled) atomic_store(&jobs->out_of_memory, true);
    *cache = (PoolCache){.pool = cache->pool,
                         .reusable = filled && !problem->caps,
                         .policy = problem->policy,
                         .dangers = problem->dangers,
                         .power = band->combatants->power,
                         .toughness = band->combatants->toughness};
}

static void complete_pool(void *data, size_t index, unsigned worker) {
    Jobs *jobs = data;
    BlockSearch *search = jobs->search;
    PoolCache *cache = search_cache(search, index);
    if (cache->pool.partial &&
        !pool_fill(&cache->extended, &search->evaluators[worker], &search->problem,
                   &search->problem.attack->bands[index], jobs->limits))
        atomic_store(&jobs->out_of_memory, true);
}

static Filters filters_of(const Jobs *jobs, size_t band, size_t count) {
    Filters filters = {jobs->prices, count};
    for (size_t at = 0; at < count; at++)
        filters.most[at] = jobs->prices[at].least[band] + jobs->prices[at].gap;
    return filters;
}

static Round extend_pool(Jobs *jobs, size_t band, unsigned worker, Filters *filters) {
    BlockSearch *search = jobs->search;
    Round round;
    if (!pool_extend(search_pool(search, band), &search->evaluators[worker], &search->problem,
                     &search->problem.attack->bands[band], jobs->limits, filters, &round))
        atomic_store(&jobs->out_of_memory, true);
    atomic_fetch_add(&jobs->work, round.work);
    if (round.grew) atomic_store(&jobs->grew, true);
    if (round.stopped) atomic_store(&jobs->stopped, true);
    if (round.inexact) atomic_store(&jobs->inexact, true);
    return round;
}

/* The simplex's prices are rough, and a group that is only a little cheaper is not worth a round.
 * All the bands together take at most 1 / TOLERANCE of a unit from the bound for that. */
static void price_pool(void *data, size_t index, unsigned worker) {
    Jobs *jobs = data;
    GroupPool *pool = search_pool(jobs->search, index);
    Prices *prices = &jobs->prices[jobs->stage];
    int64_t least = INT64_MAX, attackers = (int64_t)jobs->search->attackers->creature_count;
    for (size_t at = 0; at < pool->count; at++)
        least = least_of(least, pool_charge(pool, &pool->groups[at], prices));
    prices->least[index] = least;
    if (!pool->partial) return;
    Filters filters = filters_of(jobs, index, jobs->stage);
    filters.most[filters.count++] = least - 1 - prices->scale / TOLERANCE / attackers;
    filters.narrows = true;
    Round round = extend_pool(jobs, index, worker, &filters);
    int64_t unseen = round.stopped || round.inexact ? filters.floor : filters.most[jobs->stage] + 1;
    prices->least[index] = least_of(least, unseen);
}

static void list_pool(void *data, size_t index, unsigned worker) {
    Jobs *jobs = data;
    GroupPool *pool = search_pool(jobs->search, index);
    if (!pool->partial) return;
    size_t before = pool->count;
    Filters filters = filters_of(jobs, index, jobs->stage + 1);
    Round round = extend_pool(jobs, index, worker, &filters);
    if (round.stopped) {
        pool_remove(pool, before, pool->count);
    } else {
        pool_remove(pool, 1, before);
    }
}

static arb_status run_jobs(Jobs *jobs, void (*job)(void *, size_t, unsigned), Refusal *error) {
    const Attack *attack = jobs->search->problem.attack;
    bool threads = attack->band_count * attack->blockers->kind_count >= PAIRS_FOR_THREADS;
    search_each(threads ? jobs->search->settings : NULL, attack->band_count, job, jobs);
    return atomic_load(&jobs->out_of_memory) ? REFUSE_MEMORY(error) : ARB_OK;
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
    return run_jobs(&(Jobs){search, search->limits}, generate_pool, error);
}

/* Each round may take half of the work that the earlier ones have left. */
static PoolLimits share_of_reserve(const BlockSearch *search, uint64_t spent) {
    size_t sharers = (size_t)most_of((int64_t)pools_partial(search), 1);
    uint64_t left = search->reserve.work > spent / 2 ? search->reserve.work - spent / 2 : 0;
    return (PoolLimits){search->limits.bytes + search->reserve.bytes / sharers,
                        search->limits.work + left / sharers};
}

arb_status pools_complete(BlockSearch *search, Refusal *error) {
    if (attack_is_too_wide(search->problem.attack)) return ARB_OK;
    if (search_cache(search, 0)->policy != search->problem.policy)
        TRY(pools_generate(search, error));
    search->extended = true;
    return run_jobs(&(Jobs){search, share_of_reserve(search, 0)}, complete_pool, error);
}

bool pools_start_pricing(BlockSearch *search) {
    search->priced = 0;
    search->extended = true;
    for (size_t at = 0; at < search->problem.attack->band_count; at++) {
        PoolCache *cache = search_cache(search, at);
        if (cache->pool.partial && !pool_copy(&cache->pool, &cache->extended)) return false;
    }
    return true;
}

static arb_status run_round(Jobs *jobs, void (*job)(void *, size_t, unsigned), Round *round,
                            Refusal *error) {
    jobs->limits = share_of_reserve(jobs->search, jobs->search->priced);
    TRY(run_jobs(jobs, job, error));
    jobs->search->priced += atomic_load(&jobs->work);
    *round =
        (Round){atomic_load(&jobs->grew), atomic_load(&jobs->stopped), atomic_load(&jobs->inexact)};
    return ARB_OK;
}

arb_status pools_price(BlockSearch *search, Prices *prices, size_t stage, Round *round,
                       Refusal *error) {
    const Attack *attack = search->problem.attack;
    TRY(run_round(&(Jobs){search, .prices = prices, .stage = stage}, price_pool, round, error));
    prices[stage].total = -prices[stage].refund;
    for (size_t at = 0; at < attack->band_count; at++)
        prices[stage].total += prices[stage].least[at] * attack->bands[at].count;
    return ARB_OK;
}

arb_status pools_list(BlockSearch *search, Prices *prices, size_t stage, Round *round,
                      Refusal *error) {
    return run_round(&(Jobs){search, .prices = prices, .stage = stage}, list_pool, round, error);
}
