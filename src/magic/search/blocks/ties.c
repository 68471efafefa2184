#include "magic/search/blocks/ties.h"

#include "core/program/branch_and_bound.h"

#include <stdlib.h>

/* A listed pick, and how many times the present solution takes it. */
typedef struct {
    Pick pick;
    const Member *members;
    uint32_t size, times;
    int64_t blockers, cost;
} Tied;

typedef struct {
    BlockSearch *search;
    Tied *tied;
    size_t count;
    Tally limits;
    int64_t most_blockers;
    Quota quota;
    uint32_t *taken; /* of each kind of blocker, by the picks that are fixed */
} Ties;

static Tied tied_of(const BlockSearch *search, Pick pick) {
    const GroupPool *pool = search_pool(search, pick.band);
    const Group *group = &pool->groups[pick.group];
    return (Tied){pick, pool->members + group->first, group->size,
                  .blockers = pick_blockers(search, pick)};
}

/* The earliest kind of which `one` has more than `other` has, or UINT32_MAX. */
static uint32_t first_kind_with_more(const Tied *one, const Tied *other) {
    uint32_t first = UINT32_MAX;
    for (const Member *member = one->members; member < one->members + one->size; member++) {
        uint32_t count = 0;
        for (size_t at = 0; at < other->size; at++)
            if (other->members[at].kind == member->kind) count = other->members[at].count;
        if (member->count > count && member->kind < first) first = member->kind;
    }
    return first;
}

static int by_rule(const void *a, const void *b) {
    const Tied *one = a, *other = b;
    if (one->pick.band != other->pick.band) return one->pick.band < other->pick.band ? -1 : 1;
    if (one->blockers != other->blockers && one->blockers > 0 && other->blockers > 0)
        return one->blockers < other->blockers ? -1 : 1;
    uint32_t mine = first_kind_with_more(one, other), theirs = first_kind_with_more(other, one);
    return (mine > theirs) - (mine < theirs);
}

static int64_t blockers_in(const BlockSearch *search, const Picks *picks) {
    int64_t blockers = 0;
    for (size_t at = 0; at < picks->count; at++)
        blockers += pick_blockers(search, picks->picks[at]) * picks->picks[at].least;
    return blockers;
}

int ties_compare(const BlockSearch *search, const Picks *one, const Picks *other) {
    int64_t more = blockers_in(search, one) - blockers_in(search, other);
    for (size_t at = 0; more == 0 && at < one->count && at < other->count; at++) {
        Tied mine = tied_of(search, one->picks[at]), theirs = tied_of(search, other->picks[at]);
        more = by_rule(&mine, &theirs);
        if (more == 0) more = (int64_t)theirs.pick.least - mine.pick.least;
    }
    return (more > 0) - (more < 0);
}

static int64_t present_cost(const Ties *ties) {
    int64_t cost = 0;
    for (size_t at = 0; at < ties->count; at++) cost += ties->tied[at].cost * ties->tied[at].times;
    return cost;
}

/* Takes the solution with the least cost, if one costs no more than the ceiling, and bars the picks
 * that are in no solution which costs as little. */
static arb_status minimise(Ties *ties, int64_t ceiling, bool bars, Refusal *error) {
    BlockSearch *search = ties->search;
    search->listed.count = 0;
    for (size_t at = 0; at < ties->count; at++)
        if (ties->tied[at].pick.most > 0)
            search->listed.picks[search->listed.count++] = ties->tied[at].pick;
    master_build(search, TALLY_MATERIAL, &ties->limits, ties->most_blockers);
    if (search->program.out_of_memory) return REFUSE_MEMORY(error);
    for (size_t at = 0, column = 0; at < ties->count; at++)
        if (ties->tied[at].pick.most > 0)
            search->program.columns[column++].cost = ties->tied[at].cost;
    Solution solution = {.ceiling = ceiling, .enough = PROGRAM_NO_BOUND};
    arb_status status = program_solve(&search->program, &ties->quota, &solution, error);
    for (size_t at = 0, column = 0; status == ARB_OK && solution.found && at < ties->count; at++) {
        Tied *tied = &ties->tied[at];
        if (tied->pick.most == 0) continue;
        tied->times = solution.times[column];
        if (solution.excluded[column++] && bars) tied->pick.most = 0;
    }
    solution_free(&solution);
    return status;
}

static arb_status take_fewest_blockers(Ties *ties, Refusal *error) {
    for (size_t at = 0; at < ties->count; at++) ties->tied[at].cost = ties->tied[at].blockers;
    TRY(minimise(ties, present_cost(ties), true, error));
    ties->most_blockers = present_cost(ties);
    size_t kept = 0;
    for (size_t at = 0; at < ties->count; at++)
        if (ties->tied[at].pick.most > 0) ties->tied[kept++] = ties->tied[at];
    ties->count = kept;
    return ARB_OK;
}

/* Looks for a solution that takes more of the picks from `first` up to `end`, the earlier the
 * better. */
static arb_status take_more(Ties *ties, size_t first, size_t end, bool *found, Refusal *error) {
    for (size_t at = 0; at < ties->count; at++)
        ties->tied[at].cost = at >= first && at < end ? (int64_t)at - (int64_t)end : 0;
    int64_t cost = present_cost(ties);
    TRY(minimise(ties, cost - 1, false, error));
    *found = present_cost(ties) < cost;
    return ARB_OK;
}

/* The first pick of the band from `at` on that is taken more often than it must be, or `end`. */
static size_t next_free_pick(const Ties *ties, size_t at, size_t end) {
    while (at < end && ties->tied[at].times == ties->tied[at].pick.least) at++;
    return at;
}

static void fix(Ties *ties, Tied *tied) {
    tied->pick.least = tied->pick.most = tied->times;
    for (const Member *member = tied->members; member < tied->members + tied->size; member++)
        ties->taken[member->kind] += tied->times * member->count;
}

static bool has_blockers(const Ties *ties, const Tied *tied) {
    const Partition *blockers = ties->search->problem.attack->blockers;
    for (const Member *member = tied->members; member < tied->members + tied->size; member++)
        if (ties->taken[member->kind] + member->count > blockers->kinds[member->kind].count)
            return false;
    return true;
}

/* Drops the picks from `at` on whose blockers have gone to earlier attackers. */
static void drop_impossible(Ties *ties, size_t at) {
    size_t kept = at;
    for (; at < ties->count; at++)
        if (has_blockers(ties, &ties->tied[at])) ties->tied[kept++] = ties->tied[at];
    ties->count = kept;
}

/* A band with no copies takes one pick, so one search finds the earliest. */
static arb_status fix_lone_band(Ties *ties, size_t at, size_t end, Refusal *error) {
    size_t present = next_free_pick(ties, at, end);
    bool found;
    if (at < present) TRY(take_more(ties, at, present, &found, error));
    while (at < end) fix(ties, &ties->tied[at++]);
    return ARB_OK;
}

/* Fixes each pick of one band in turn at the most times that it can be taken. */
static arb_status fix_band(Ties *ties, size_t at, size_t end, Refusal *error) {
    while (at < end) {
        size_t next = next_free_pick(ties, at, end);
        bool found = false;
        if (at < next && next < end) TRY(take_more(ties, at, next, &found, error));
        if (found && ties->tied[at].times == ties->tied[at].pick.least) continue;
        while (!found && at < next) fix(ties, &ties->tied[at++]);
        if (at == end) break;
        if (next_free_pick(ties, at + 1, end) < end)
            TRY(take_more(ties, at, at + 1, &found, error));
        fix(ties, &ties->tied[at++]);
    }
    return ARB_OK;
}

static void list_ties(Ties *ties) {
    const BlockSearch *search = ties->search;
    const Pick *chosen = search->chosen.picks;
    for (size_t at = 0, next = 0; at < ties->count; at++) {
        Pick pick = search->listed.picks[at];
        ties->tied[at] = tied_of(search, pick);
        if (next < search->chosen.count && chosen[next].band == pick.band &&
            chosen[next].group == pick.group)
            ties->tied[at].times = chosen[next++].least;
    }
}

static arb_status follow_rule(Ties *ties, Refusal *error) {
    list_ties(ties);
    TRY(take_fewest_blockers(ties, error));
    qsort(ties->tied, ties->count, sizeof *ties->tied, by_rule);
    for (size_t at = 0, end = 0; at < ties->count; at = end) {
        while (end < ties->count && ties->tied[end].pick.band == ties->tied[at].pick.band) end++;
        bool lone = ties->search->problem.attack->bands[ties->tied[at].pick.band].count == 1;
        TRY((lone ? fix_lone_band : fix_band)(ties, at, end, error));
        drop_impossible(ties, end);
    }
    Picks *chosen = &ties->search->chosen;
    chosen->count = 0;
    for (size_t at = 0; at < ties->count; at++)
        if (ties->tied[at].times > 0 && !picks_add(chosen, ties->tied[at].pick))
            return REFUSE_MEMORY(error);
    return ARB_OK;
}

arb_status ties_break(BlockSearch *search, Goal goal, const MasterResult *master, Refusal *error) {
    if (search->listed.count == 0) return ARB_OK;
    Ties ties = {search,
                 malloc(search->listed.count * sizeof(Tied)),
                 search->listed.count,
                 survival_limits(search, goal.dangers),
                 NEVER,
                 {&search->tie_budget},
                 calloc(search->problem.attack->blockers->kind_count + 1, sizeof(uint32_t))};
    ties.limits.of[goal.first] = master->tally.of[goal.first];
    ties.limits.of[goal.second] = master->tally.of[goal.second];
    bool ready = ties.tied && ties.taken;
    arb_status status = ready ? follow_rule(&ties, error) : ARB_OK;
    quota_close(&ties.quota);
    free(ties.tied);
    free(ties.taken);
    TRY(status);
    return ready ? ARB_OK : REFUSE_MEMORY(error);
}
