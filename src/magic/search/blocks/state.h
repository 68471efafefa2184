/* What the parts of the search for blocks share. */
#ifndef MAGIC_SEARCH_BLOCKS_STATE_H
#define MAGIC_SEARCH_BLOCKS_STATE_H

#include "core/program/program.h"
#include "magic/search/blocks/groups.h"

/* One group for `least` to `most` of a band. In a solution the two are equal. */
typedef struct {
    uint32_t band, group, least, most;
} Pick;

typedef struct {
    Pick *picks;
    size_t count, capacity;
} Picks;

/* A pool, and what it was made for, so that the next attack may use it again. */
typedef struct {
    GroupPool pool;
    GroupPool extended; /* if it has groups, it stands in for the other in the present attack */
    bool reusable;
    Policy policy;
    unsigned dangers;
    int64_t power, toughness;
} PoolCache;

/* Keeps its memory and its pools from one attack to the next, between the same two partitions. */
typedef struct {
    const arb_search *settings; /* for its workers; NULL to work alone */
    Evaluator *evaluators;      /* one for each worker */
    PoolLimits limits;          /* for each pool */
    PoolLimits reserve;         /* shared by those that are partial, in each later round */
    bool first_round_only;      /* no groups are priced */
    bool breaks_ties;           /* by the rule of ties.h */
    Budget tie_budget;          /* apart from the user's, so that theirs cannot change the answer */
    unsigned dangers;           /* watched in every attack, so that its pools serve the next */
    Tally lethal;

    BlockProblem problem;
    int64_t requirements; /* that legal blocks meet */
    PoolCache *caches;    /* two for each place in the attackers' partition */
    bool extended;        /* some cache may have an extended pool */
    uint64_t priced;      /* the work of the rounds since pools_start_pricing */
    RequirementCap *caps;
    Program program;
    Picks listed, chosen;
    Block *plan, *found, *fallback;
    bool missed_ties; /* blocks that score as the plan does may not all have been seen */
    const Partition *attackers;
} BlockSearch;

/* `worker` is the number that the first evaluator's quota goes by. Free it either way. */
arb_status block_search_start(BlockSearch *search, const Attack *attack, Budget *budget,
                              const arb_search *settings, unsigned worker, Refusal *error);
void block_search_free(BlockSearch *search);

/* Sets `limits` and `reserve` from the budget. Each of them comes to about `bytes` in all. */
void block_search_set_limits(BlockSearch *search, size_t bytes);

static inline bool attack_is_too_wide(const Attack *attack) {
    return attack->band_count + attack->blockers->kind_count + TALLY_COUNT >= PROGRAM_ROW_LIMIT;
}

static inline PoolCache *search_cache(const BlockSearch *search, size_t band) {
    const Band *of = &search->problem.attack->bands[band];
    return &search->caches[2 * of->combatants->first + of->optional];
}

static inline GroupPool *search_pool(const BlockSearch *search, size_t band) {
    PoolCache *cache = search_cache(search, band);
    return cache->extended.count > 0 ? &cache->extended : &cache->pool;
}

#endif
