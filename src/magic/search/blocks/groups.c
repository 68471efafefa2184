#include "magic/search/blocks/groups.h"

#include "magic/search/blocks/blocker_kinds.h"
#include "magic/search/blocks/bounds.h"

/* A group being built, and what is known of it. */
typedef struct {
    size_t size;
    uint32_t creatures, requirements, lone_blockers;
    int64_t harm, shortfall;
    bool divides, gains;

    bool weighed; /* it is legal, and the rest is filled in */
    Tally tally;
    bool inexact, reached, any_dead, all_dead, any_returns, died_early, blocker_dead;
} Candidate;

typedef struct {
    Evaluator *evaluator;
    const BlockProblem *problem;
    const Band *band;
    GroupPool *pool;
    Filters *filters;
    BlockerKind *blockers, *end;
    int64_t toughness; /* the least harm that could kill one of the band */
    bool grows, shrinks, gains, strikes_first, strikes_last;
    PoolLimits limits;
    uint64_t work;
    size_t size_limit;
    bool stopped, cut, out_of_memory;
    Member members[GROUP_KIND_LIMIT];
    const BlockerKind *sources[GROUP_KIND_LIMIT];
} Enumeration;

/* False when out of memory. */
static bool study_band(Enumeration *enumeration) {
    const Band *band = enumeration->band;
    BlockerKinds *list = &enumeration->evaluator->blockers;
    enumeration->end = blocker_kinds_list(list, enumeration->problem, band);
    enumeration->blockers = list->kinds;
    enumeration->out_of_memory = enumeration->stopped = !enumeration->end;
    enumeration->toughness = NEVER;
    for (const Combatant *combatant = band->combatants; combatant < band->combatants + band->size;
         combatant++) {
        int64_t toughness =
            combatant->toughness + combatant->creature->potential.growth - combatant->marked;
        enumeration->toughness = least_of(enumeration->toughness, most_of(toughness, 1));
        enumeration->grows |= permanent_can(combatant->creature, CAN_GROW_PER_BLOCKER);
        enumeration->shrinks |= permanent_can(combatant->creature, CAN_SHRINK_BLOCKERS);
        enumeration->gains |= permanent_can(combatant->creature, CAN_GAIN_LIFE);
        enumeration->strikes_first |= can_strike_first(combatant->creature);
        enumeration->strikes_last |= can_strike_last(combatant->creature);
    }
    return !enumeration->out_of_memory;
}

/* Whether no blockers from `next` on can make the candidate better in any way that counts. */
static bool is_settled(const Enumeration *enumeration, const Candidate *candidate,
                       const BlockerKind *next) {
    if (!candidate->weighed || next->rank == RANK_SPECIAL) return false;
    if (candidate->reached) return false;
    /* A defender who divides can use any body to take the damage. */
    if (candidate->divides && (candidate->blocker_dead || enumeration->gains ||
                               (candidate->gains && enumeration->strikes_first)))
        return false;
    /* Rampage can keep the attacker alive for a lifelinker to hit, or make it kill too soon. */
    if (enumeration->grows &&
        ((candidate->died_early && candidate->gains) ||
         (enumeration->shrinks && enumeration->strikes_first && enumeration->strikes_last)))
        return false;
    if (candidate->harm + next->later_harm < enumeration->toughness || next->later_harm == 0)
        return true;
    if (!candidate->all_dead || (candidate->any_returns && next->later_wither)) return false;
    return next->rank == RANK_PLAIN || !enumeration->strikes_last ||
           (candidate->died_early && enumeration->band->size == 1);
}

static void spend(Enumeration *enumeration, uint64_t nodes) {
    enumeration->work += nodes;
    enumeration->stopped |= !quota_spend(&enumeration->evaluator->quota, nodes) ||
                            enumeration->work > enumeration->limits.work ||
                            pool_bytes(enumeration->pool) > enumeration->limits.bytes;
}

static bool weigh(Enumeration *enumeration, const Member *members, size_t size, Fight *end) {
    uint64_t trials = enumeration->evaluator->divider.trials;
    enumeration->out_of_memory |= !evaluator_weigh(enumeration->evaluator, enumeration->problem,
                                                   enumeration->band, members, size, end);
    enumeration->stopped |= enumeration->out_of_memory;
    enumeration->work += 2 * (enumeration->evaluator->divider.trials - trials);
    spend(enumeration, 2 + size / 2);
    return !enumeration->out_of_memory;
}

static void weigh_candidate(Enumeration *enumeration, Candidate *candidate) {
    Fight end;
    Divider *divider = &enumeration->evaluator->divider;
    bool was_inexact = divider->inexact;
    divider->inexact = false;
    candidate->weighed = weigh(enumeration, enumeration->members, candidate->size, &end);
    candidate->inexact = divider->inexact;
    divider->inexact |= was_inexact;
    if (!candidate->weighed) return;
    candidate->tally = end.tally;
    candidate->reached = end.reached;
    candidate->died_early = end.died_early;
    candidate->any_dead = end.attackers_dead > 0;
    candidate->all_dead = end.attackers_dead == end.attackers;
    candidate->any_returns = end.attacker_returns;
    candidate->blocker_dead = end.blocker_dead;
}

static bool does_as_well(const Enumeration *enumeration, const Tally *part, const Tally *whole) {
    if (tally_compare(part, whole) > 0) return false;
    for (TallyPart at = TALLY_AFFLICT; at < TALLY_COUNT; at++)
        if (enumeration->problem->dangers >> at & 1 && part->of[at] > whole->of[at]) return false;
    return true;
}

/* Whether the candidate does as well without one blocker of an earlier kind. */
static bool can_spare(Enumeration *enumeration, const Candidate *candidate, size_t at) {
    const BlockerKind *blocker = enumeration->sources[at];
    if (blocker->eligibility.requirements > 0 ||
        (candidate->creatures == 2 && candidate->lone_blockers == blocker->eligibility.able_alone))
        return false;
    Member *members = enumeration->members, kept = members[at];
    size_t size = candidate->size;
    if (--members[at].count == 0) members[at] = members[--size];
    Fight end;
    bool spare = weigh(enumeration, members, size, &end) &&
                 does_as_well(enumeration, &end.tally, &candidate->tally);
    members[at] = kept;
    return spare;
}

static bool is_useful(Enumeration *enumeration, const Candidate *candidate,
                      const Candidate *parent) {
    if (candidate->requirements == 0 &&
        does_as_well(enumeration, &enumeration->pool->groups[0].tally, &candidate->tally))
        return false;
    if (candidate->creatures == 1) return true;
    if (parent->weighed && parent->requirements == candidate->requirements &&
        does_as_well(enumeration, &parent->tally, &candidate->tally))
        return false;
    uint32_t own_requirements =
        attackers_requirements(enumeration->band->combatants, enumeration->band->size);
    for (size_t at = 0; at < candidate->size; at++) {
        const BlockerKind *blocker = enumeration->sources[at];
        if (blocker->weighed_alone &&
            own_requirements + blocker->eligibility.requirements == candidate->requirements &&
            does_as_well(enumeration, &blocker->alone, &candidate->tally))
            return false;
    }
    for (size_t at = 0; candidate->creatures > 2 && at + 1 < candidate->size; at++)
        if (can_spare(enumeration, candidate, at)) return false;
    return true;
}

static Group group_of(const Candidate *candidate) {
    return (Group){candidate->tally, candidate->requirements, candidate->any_dead,
                   candidate->inexact, .size = (uint32_t)candidate->size};
}

static void add_to_pool(Enumeration *enumeration, const Candidate *candidate) {
    if (!pool_add(enumeration->pool, group_of(candidate), enumeration->members))
        enumeration->out_of_memory = enumeration->stopped = true;
}

/* Whether the filters may want the candidate, with any blockers from `next` on. */
static bool may_be_wanted(const Enumeration *enumeration, const Candidate *candidate,
                          const BlockerKind *next) {
    const Filters *filters = enumeration->filters;
    for (size_t at = 0; at < filters->count; at++)
        if (completion_bound(&enumeration->evaluator->completions[at], candidate->size,
                             (size_t)(next - enumeration->blockers)) > filters->most[at])
            return false;
    return true;
}

static void add_if_wanted(Enumeration *enumeration, const Candidate *candidate,
                          const Candidate *parent) {
    Filters *filters = enumeration->filters;
    int64_t charge = 0;
    for (size_t at = 0; at < filters->count; at++) {
        Group group = group_of(candidate);
        charge = group_charge(&group, enumeration->members, &filters->prices[at]);
        if (charge > filters->most[at]) return;
    }
    if (filters->narrows) filters->most[filters->count - 1] = charge - 1;
    if (filters->narrows || is_useful(enumeration, candidate, parent))
        add_to_pool(enumeration, candidate);
}

/* The group at the candidate's depth becomes that at depth `from` with the blocker. */
static void follow_in_completions(Enumeration *enumeration, const Candidate *candidate, size_t from,
                                  const BlockerKind *blocker) {
    for (size_t at = 0; at < enumeration->filters->count; at++) {
        Completion *completion = &enumeration->evaluator->completions[at];
        completion_add(completion, from, candidate->size,
                       (size_t)(blocker - enumeration->blockers));
        spend(enumeration, completion->nodes);
    }
}

static Candidate with_one_more(const Enumeration *enumeration, Candidate candidate,
                               const BlockerKind *blocker) {
    if (candidate.creatures++ == 0)
        candidate.requirements =
            attackers_requirements(enumeration->band->combatants, enumeration->band->size);
    candidate.requirements += blocker->eligibility.requirements;
    candidate.lone_blockers += blocker->eligibility.able_alone;
    candidate.harm += blocker->harm;
    candidate.shortfall += blocker->shortfall - blocker->required_here;
    candidate.divides |= blocker->divides;
    candidate.gains |= blocker->gains;
    candidate.weighed = false;
    return candidate;
}

static void extend_from(Enumeration *enumeration, const Candidate *candidate, BlockerKind *first);

/* A candidate's shortfall counts every blocker that is required here and not in it, later kinds
 * included.
 */
static void extend_with(Enumeration *enumeration, Candidate parent, BlockerKind *blocker) {
    int64_t spare = enumeration->problem->spare;
    size_t at = parent.size++;
    enumeration->sources[at] = blocker;
    for (uint32_t count = 1; count <= blocker->count && !enumeration->stopped; count++) {
        if (parent.creatures == enumeration->size_limit) {
            enumeration->cut = true;
            return;
        }
        Candidate candidate = with_one_more(enumeration, parent, blocker);
        enumeration->members[at] = (Member){blocker->kind, count};
        if (!blocker->required_here && candidate.shortfall - blocker[1].later_required > spare)
            return;
        follow_in_completions(enumeration, &candidate, count == 1 ? at : at + 1, blocker);
        if (candidate.shortfall <= spare &&
            (candidate.creatures > 1 || blocker->eligibility.able_alone) &&
            may_be_wanted(enumeration, &candidate, enumeration->end)) {
            weigh_candidate(enumeration, &candidate);
            if (candidate.weighed) add_if_wanted(enumeration, &candidate, &parent);
        } else {
            spend(enumeration, 1);
        }
        if (candidate.weighed && candidate.creatures == 1) {
            blocker->weighed_alone = true;
            blocker->alone = candidate.tally;
        }
        extend_from(enumeration, &candidate, blocker + 1);
        if (count == blocker->count || is_settled(enumeration, &candidate, blocker) ||
            !may_be_wanted(enumeration, &candidate, blocker))
            return;
        parent = candidate;
    }
}

/* Later kinds go first, so that each kind has been weighed alone before it joins another. */
static void extend_from(Enumeration *enumeration, const Candidate *candidate, BlockerKind *first) {
    BlockerKind *end = first;
    while (end < enumeration->end &&
           candidate->shortfall - end->later_required <= enumeration->problem->spare &&
           !(candidate->creatures > 0 && is_settled(enumeration, candidate, end)) &&
           may_be_wanted(enumeration, candidate, end))
        end++;
    if (end > first && candidate->size == GROUP_KIND_LIMIT) enumeration->cut = true;
    while (end > first && !enumeration->stopped && candidate->size < GROUP_KIND_LIMIT)
        extend_with(enumeration, *candidate, --end);
}

static void enumerate_up_to(Enumeration *enumeration, size_t size_limit) {
    GroupPool *pool = enumeration->pool;
    pool->count = pool->member_count = 0;
    enumeration->work = 0;
    enumeration->evaluator->divider.inexact = false;
    enumeration->size_limit = size_limit;
    enumeration->stopped = enumeration->cut = false;
    Candidate nobody = {.shortfall = enumeration->blockers->later_required};
    weigh_candidate(enumeration, &nobody);
    if (nobody.weighed) add_to_pool(enumeration, &nobody);
    extend_from(enumeration, &nobody, enumeration->blockers);
}

bool pool_fill(GroupPool *pool, Evaluator *evaluator, const BlockProblem *problem, const Band *band,
               PoolLimits limits) {
    Enumeration enumeration = {evaluator, problem, band, pool, &(Filters){0}, .limits = limits};
    if (!study_band(&enumeration)) return false;
    enumerate_up_to(&enumeration, SIZE_MAX);
    pool->partial = enumeration.stopped || enumeration.cut || evaluator->divider.inexact;
    if (enumeration.stopped && quota_spend(&evaluator->quota, 1)) {
        size_t size = 0;
        enumeration.limits.work /= 2;
        do enumerate_up_to(&enumeration, ++size);
        while (!enumeration.stopped && enumeration.cut && size < GROUP_KIND_LIMIT &&
               enumeration.work < enumeration.limits.work / 3);
        if (enumeration.stopped && size > 1 && !enumeration.out_of_memory)
            enumerate_up_to(&enumeration, size - 1);
    }
    return !enumeration.out_of_memory;
}

/* For when there is no budget for a completion bound: every gain, and no blocker's price. */
static int64_t rough_floor(const Enumeration *enumeration, const Prices *prices) {
    const Band *band = enumeration->band;
    Group best = {band_floor(enumeration->problem->attack, band),
                  attackers_requirements(band->combatants, band->size)};
    for (const BlockerKind *kind = enumeration->blockers; kind < enumeration->end; kind++)
        best.requirements += kind->eligibility.requirements * kind->count;
    return group_charge(&best, enumeration->members, prices);
}

static bool start_completions(Enumeration *enumeration) {
    Evaluator *evaluator = enumeration->evaluator;
    Filters *filters = enumeration->filters;
    filters->floor = rough_floor(enumeration, &filters->prices[filters->count - 1]);
    for (size_t at = 0; at < filters->count; at++) {
        Completion *completion = &evaluator->completions[at];
        enumeration->stopped = !completion_start(completion, enumeration->problem,
                                                 enumeration->band, enumeration->blockers,
                                                 (size_t)(enumeration->end - enumeration->blockers),
                                                 &filters->prices[at], &evaluator->quota);
        enumeration->out_of_memory = completion->out_of_memory;
        if (enumeration->stopped) return false;
    }
    filters->floor = completion_bound(&evaluator->completions[filters->count - 1], 0, 0);
    return true;
}

bool pool_extend(GroupPool *pool, Evaluator *evaluator, const BlockProblem *problem,
                 const Band *band, PoolLimits limits, Filters *filters, Round *round) {
    Enumeration enumeration = {
        evaluator, problem, band, pool, filters, .limits = limits, .size_limit = SIZE_MAX};
    size_t before = pool->count;
    evaluator->divider.inexact = false;
    if (study_band(&enumeration) && start_completions(&enumeration)) {
        Candidate nobody = {.shortfall = enumeration.blockers->later_required};
        extend_from(&enumeration, &nobody, enumeration.blockers);
    }
    *round = (Round){pool->count > before, enumeration.stopped || enumeration.cut,
                     evaluator->divider.inexact, enumeration.work};
    return !enumeration.out_of_memory;
}
