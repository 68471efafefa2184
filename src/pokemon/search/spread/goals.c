#include "pokemon/search/spread/goals.h"

#include "pokemon/rules/battle/race.h"

void spread_apply(const Spread *spread, Participant *participant) {
    memcpy(participant->set.evs, spread->evs, sizeof spread->evs);
    participant->set.nature = spread->nature;
    participant->boosted_stat = spread->boosted_stat;
}

static Trial try_speed(const Encounter *encounter) {
    Speeds speeds;
    speeds_of(encounter, 0, 0, NULL, &speeds);
    return (Trial){speeds.order > 0, speeds.sides[ATTACKING].boosted_stat,
                   speeds.stats_read[ATTACKING]};
}

arb_status goal_try(const Goal *goal, const Spread *spread, Distribution *room, Trial *trial,
                    Refusal *error) {
    Role role = goal_role(goal);
    Encounter encounter = goal->encounter;
    spread_apply(spread, &encounter.sides[role]);
    if (goal->kind == GOAL_OUTSPEED) {
        *trial = try_speed(&encounter);
        return ARB_OK;
    }
    Damage damage;
    damage_of(&encounter, &damage);
    int hp = damage.sides[DEFENDING].hp;
    *trial = (Trial){role == DEFENDING ? damage_most(&damage) < hp : damage_least(&damage) >= hp,
                     damage.sides[role].boosted_stat, damage.stats_read[role]};
    /* The rules look at HP without noting it as they do the other stats. */
    bool is_hurt = damage.sides[role].hp < damage.sides[role].stats[STAT_HP];
    if (role == DEFENDING || goal->uses > 1 || is_hurt || damage.use.traits & IS_FIXED)
        trial->stats_read |= 1U << STAT_HP;
    if (goal->uses == 1) return ARB_OK;
    Knockouts ko;
    TRY(knockouts_of(&encounter, &damage.given,
                     (KnockoutQuestion){false, goal->uses, role == DEFENDING ? 1 : CERTAINTY}, room,
                     &ko, error));
    trial->is_met = !ko.is_cut && ko.within[ko.count - 1] == (role == DEFENDING ? 0 : CERTAINTY);
    trial->stats_read |= ko.stats_read[role];
    return ARB_OK;
}
