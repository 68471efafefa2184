#include "pokemon/search/spread/goals.h"

#include "pokemon/rules/battle/race.h"

void spread_apply(const Spread *spread, Participant *participant) {
    memcpy(participant->set.evs, spread->evs, sizeof spread->evs);
    participant->set.nature = spread->nature;
    participant->boosted_stat = spread->boosted_stat;
}

static Trial try_speed(const Goal *goal, const Encounter *encounter) {
    Speeds speeds;
    speeds_of(encounter, 0, 0, NULL, &speeds);
    int lead = speeds.speeds[ATTACKING] - goal->speed;
    if (encounter->field & FIELD_OF(FIELD_TRICK_ROOM)) lead = -lead;
    /* A Custap Berry may look at its HP. */
    uint8_t of_hp = encounter->sides[ATTACKING].set.item == ITEM_CUSTAP_BERRY ? 1U << STAT_HP : 0;
    return (Trial){(goal->speed ? lead : speeds.order) > 0, speeds.sides[ATTACKING].boosted_stat,
                   speeds.stats_read[ATTACKING] | of_hp};
}

static arb_status try_chance(const Goal *goal, const Encounter *encounter, const Battle *given,
                             Distribution *room, Trial *trial, Refusal *error) {
    Role role = goal_role(goal);
    Chance allowed = goal->of ? CERTAINTY / goal->of * goal->misses : 0;
    /* Chances are rounded up, and one that is exactly as allowed must pass. */
    if (allowed) allowed += CERTAINTY >> 32;
    Chance enough = role == DEFENDING ? allowed + 1 : CERTAINTY - allowed;
    Knockouts ko;
    TRY(knockouts_of(encounter, given, (KnockoutQuestion){false, goal->uses, enough}, room, &ko,
                     error));
    trial->is_cut = ko.is_cut;
    trial->is_met = !ko.is_cut && (ko.within[ko.count - 1] >= enough) == (role == ATTACKING);
    trial->stats_read |= ko.stats_read[role];
    return ARB_OK;
}

static arb_status try_hit(const Goal *goal, const Encounter *encounter, Distribution *room,
                          Trial *trial, Refusal *error) {
    Role role = goal_role(goal);
    Damage damage;
    damage_of(encounter, &damage);
    int hp = damage.sides[DEFENDING].hp;
    *trial = (Trial){role == DEFENDING ? damage_most(&damage) < hp : damage_least(&damage) >= hp,
                     damage.sides[role].boosted_stat, damage.stats_read[role]};
    /* The rules look at HP without noting it as they do the other stats. */
    bool is_hurt = damage.sides[role].hp < damage.sides[role].stats[STAT_HP];
    if (role == DEFENDING || goal->uses || is_hurt || damage.use.traits & IS_FIXED)
        trial->stats_read |= 1U << STAT_HP;
    return goal->uses ? try_chance(goal, encounter, &damage.given, room, trial, error) : ARB_OK;
}

arb_status goal_try(const Goal *goal, const Spread *spread, Distribution *room, Trial *trial,
                    Refusal *error) {
    Encounter encounter = goal->encounter;
    spread_apply(spread, &encounter.sides[goal_role(goal)]);
    if (goal->kind == GOAL_OUTSPEED) *trial = try_speed(goal, &encounter);
    if (goal->kind != GOAL_OUTSPEED) TRY(try_hit(goal, &encounter, room, trial, error));
    if (encounter.dex.generation <= 2 && trial->stats_read >> STAT_SPD & 1)
        trial->stats_read |= 1U << STAT_SPA; /* whose EVs serve both special stats */
    return ARB_OK;
}

arb_status goal_add_remarks(const Goal *goal, const Spread *spread, Distribution *room,
                            Findings *remarks, Refusal *error) {
    Encounter encounter = goal->encounter;
    spread_apply(spread, &encounter.sides[goal_role(goal)]);
    if (goal->kind == GOAL_OUTSPEED) {
        Speeds speeds;
        speeds_of(&encounter, 0, 0, NULL, &speeds);
        findings_add_remarks(remarks, &speeds.findings, 0);
        return ARB_OK;
    }
    Assessment assessment;
    TRY(assess(&encounter, goal->uses ? ASSESS_LINE : ASSESS_ROLLS, room, &assessment, error));
    assessment_add_remarks(&assessment, 0, remarks);
    return ARB_OK;
}
