#include "magic/search/blocks/blocker_kinds.h"

#include "core/list.h"

#include <stdlib.h>

#define GREAT_HARM (INT64_C(1) << 48) /* more than any toughness, and safe to add up */

static int64_t harm_of(const Band *band, const Permanent *blocker) {
    int64_t power = creature_power(blocker) + blocker->potential.growth;
    bool withers = permanent_can(blocker, CAN_DAMAGE_AS_COUNTERS), harms = withers;
    for (size_t at = 0; at < band->size; at++)
        harms |= !permanent_can(band->combatants[at].creature, CAN_SURVIVE_DAMAGE);
    if (power <= 0 || !harms) return 0;
    if (permanent_can(blocker, CAN_DESTROY) || (withers && can_strike_first(blocker)))
        return GREAT_HARM;
    return power * potential_strikes(&blocker->potential);
}

static BlockerKind blocker_kind_of(const BlockProblem *problem, const Band *band, uint32_t kind,
                                   Eligibility eligibility) {
    const Permanent *creature = attack_blocker(problem->attack, kind);
    bool gains = permanent_can(creature, CAN_GAIN_LIFE);
    BlockerKind blocker = {.kind = kind,
                           .count = problem->attack->blockers->kinds[kind].count,
                           .rank = can_strike_first(creature) ? RANK_FIRST_STRIKE : RANK_PLAIN,
                           .eligibility = eligibility,
                           .harm = harm_of(band, creature),
                           .divides = permanent_can(creature, CAN_DIVIDE_DAMAGE),
                           .gains = gains && can_strike_last(creature),
                           .later_wither = permanent_can(creature, CAN_DAMAGE_AS_COUNTERS)};
    if (gains || blocker.divides || eligibility.requirements > 0) blocker.rank = RANK_SPECIAL;
    if (problem->caps) {
        blocker.shortfall = problem->caps[kind].most - eligibility.requirements;
        blocker.required_here = problem->caps[kind].only == band;
    }
    return blocker;
}

static int by_rank(const void *a, const void *b) {
    const BlockerKind *one = a, *other = b;
    if (one->rank != other->rank) return one->rank < other->rank ? -1 : 1;
    if (one->harm != other->harm) return one->harm > other->harm ? -1 : 1;
    return one->kind < other->kind ? -1 : 1;
}

BlockerKind *blocker_kinds_list(BlockerKinds *list, const BlockProblem *problem, const Band *band) {
    size_t kinds = problem->attack->blockers->kind_count, count = 0;
    BlockerKind *blockers = list_reserve(list->kinds, &list->capacity, kinds + 1, sizeof *blockers);
    if (!blockers) return NULL;
    list->kinds = blockers;
    for (uint32_t kind = 0; kind < kinds; kind++) {
        Eligibility eligibility = attack_eligibility(problem->attack, band, kind);
        if (eligibility.able) blockers[count++] = blocker_kind_of(problem, band, kind, eligibility);
    }
    qsort(blockers, count, sizeof *blockers, by_rank);
    blockers[count] = (BlockerKind){0};
    for (size_t at = count; at-- > 0;) {
        BlockerKind *blocker = &blockers[at];
        blocker->later_harm = blocker[1].later_harm + blocker->harm * blocker->count;
        blocker->later_required =
            blocker[1].later_required + (blocker->required_here ? blocker->count : 0);
        blocker->later_wither |= blocker[1].later_wither;
    }
    return blockers + count;
}
