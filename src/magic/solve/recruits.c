#include "magic/solve/recruits.h"

#include "core/list.h"

#include <stdlib.h>

#define GREAT_HARM (INT64_C(1) << 48) /* more than any toughness, and safe to add up */

static int64_t harm_of(const Party *party, const Creature *blocker) {
    int64_t power = creature_power(blocker) + blocker->bushido;
    bool withers = creature_withers(blocker), harms = withers;
    for (size_t at = 0; at < party->size; at++)
        harms |= !troop_has(&party->troops[at], ARB_MAGIC_INDESTRUCTIBLE);
    if (power <= 0 || !harms) return 0;
    if (creature_has(blocker, ARB_MAGIC_DEATHTOUCH) || (withers && creature_strikes_first(blocker)))
        return GREAT_HARM;
    return creature_has(blocker, ARB_MAGIC_DOUBLE_STRIKE) ? 2 * power : power;
}

static Recruit recruit_of(const Brief *brief, const Party *party, uint32_t kind, Reach reach) {
    const Creature *creature = assault_blocker(brief->assault, kind);
    bool lifelink = creature_has(creature, ARB_MAGIC_LIFELINK);
    Recruit recruit = {.kind = kind,
                       .count = brief->assault->blockers->kinds[kind].count,
                       .rank = creature_strikes_first(creature) ? RANK_FIRST_STRIKE : RANK_PLAIN,
                       .reach = reach,
                       .harm = harm_of(party, creature),
                       .bands = creature_has(creature, ARB_MAGIC_BANDING),
                       .gains = lifelink && creature_strikes_last(creature),
                       .later_wither = creature_withers(creature)};
    if (lifelink || recruit.bands || reach.duties > 0) recruit.rank = RANK_SPECIAL;
    if (brief->callings) {
        recruit.waste = brief->callings[kind].most - reach.duties;
        recruit.called = brief->callings[kind].only == party;
    }
    return recruit;
}

static int by_rank(const void *a, const void *b) {
    const Recruit *one = a, *other = b;
    if (one->rank != other->rank) return one->rank < other->rank ? -1 : 1;
    if (one->harm != other->harm) return one->harm > other->harm ? -1 : 1;
    return one->kind < other->kind ? -1 : 1;
}

Recruit *recruits_call_up(Scout *scout, const Brief *brief, const Party *party) {
    size_t kinds = brief->assault->blockers->kind_count, count = 0;
    Recruit *recruits =
        list_reserve(scout->recruits, &scout->recruit_capacity, kinds + 1, sizeof *recruits);
    if (!recruits) return NULL;
    scout->recruits = recruits;
    for (uint32_t kind = 0; kind < kinds; kind++) {
        Reach reach = assault_reach(brief->assault, party, kind);
        if (reach.able) recruits[count++] = recruit_of(brief, party, kind, reach);
    }
    qsort(recruits, count, sizeof *recruits, by_rank);
    recruits[count] = (Recruit){0};
    for (size_t at = count; at-- > 0;) {
        Recruit *recruit = &recruits[at];
        recruit->later_harm = recruit[1].later_harm + recruit->harm * recruit->count;
        recruit->later_called = recruit[1].later_called + (recruit->called ? recruit->count : 0);
        recruit->later_wither |= recruit[1].later_wither;
    }
    return recruits + count;
}
