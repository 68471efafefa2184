#include "pokemon/rules/battle/race.h"

#include "pokemon/rules/battle/measures.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/plays.h"

void speeds_of(const Encounter *encounter, int attacker_priority, int defender_priority, Log *log,
               Speeds *speeds) {
    Referee referee;
    Encounter moveless = *encounter;
    moveless.play = (Play){0};
    findings_clear(&speeds->findings);
    battle_open(&referee, &moveless, NULL, &speeds->findings, NULL, true);
    speeds->order = turn_order(&referee, attacker_priority, defender_priority);
    referee.log = log;
    for (Role role = 0; role < ROLE_COUNT; role++) speeds->speeds[role] = speed_of(&referee, role);
    speeds->field = referee.battle.field;
    memcpy(speeds->sides, referee.battle.sides, sizeof speeds->sides);
    memcpy(speeds->stats_read, referee.watch.stats_read, sizeof speeds->stats_read);
}

Encounter encounter_alone(const Dex *dex, const Participant *participant, Field field) {
    Encounter encounter = {*dex, {*participant, {participant->set}}, field};
    encounter.sides[DEFENDING].set.ability = ARB_POKEMON_NO_ABILITY;
    encounter.sides[DEFENDING].set.item = 0;
    return encounter;
}

Encounter encounter_reversed(const Encounter *encounter) {
    return (Encounter){encounter->dex,
                       {encounter->sides[DEFENDING], encounter->sides[ATTACKING]},
                       encounter->field,
                       encounter->on_entry};
}

static Chance chance_at_uses(const BestHit *hit) {
    return hit->uses > MOST_USES ? 0 : hit->assessment.ko.within[hit->uses - 1];
}

/* Of two that need as many uses, one with priority strikes the last blow sooner. */
static bool is_better(const BestHit *hit, const BestHit *best) {
    if (hit->uses != best->uses) return hit->uses < best->uses;
    const Damage *own = &hit->assessment.damage, *other = &best->assessment.damage;
    if (hit->uses <= MOST_USES && own->use.priority != other->use.priority)
        return own->use.priority > other->use.priority;
    if (chance_at_uses(hit) != chance_at_uses(best))
        return chance_at_uses(hit) > chance_at_uses(best);
    return damage_least(own) + damage_most(own) > damage_least(other) + damage_most(other);
}

/* Fake Out and its like, and a Z-Move, count only if the first use is enough. */
static bool works_only_once(const Damage *damage) {
    for (size_t i = 0; i < damage->findings.count; i++)
        if (damage->findings.at[i].kind == FOUND_REMARK + REMARK_TAKEN_TO_WORK) return true;
    return false;
}

static arb_status try_play(const Encounter *encounter, Distribution *room, BestHit *best,
                           Findings *doubts, Refusal *error) {
    BestHit hit;
    hit.encounter = *encounter;
    if (encounter_settle_play(&hit.encounter, NULL) != ARB_OK) return ARB_OK;
    TRY(assess(&hit.encounter, ASSESS_RACE, room, &hit.assessment, error));
    assessment_add_remarks(&hit.assessment, FIRST_DOUBT, doubts);
    const Damage *damage = &hit.assessment.damage;
    const Knockouts *ko = &hit.assessment.ko;
    if (!damage_most(damage) || damage->use.traits & IS_OHKO) return ARB_OK;
    hit.uses = ko->within[ko->count - 1] >= CERTAINTY / 2 ? ko->count : MOST_USES + 1;
    if (hit.uses > 1 && works_only_once(damage)) hit.uses = MOST_USES + 1;
    if (!best->encounter.play.attack.move || is_better(&hit, best)) *best = hit;
    return ARB_OK;
}

static arb_status find_best_hit(Encounter encounter, Distribution *room, BestHit *best,
                                Findings *doubts, Refusal *error) {
    const Set *set = &encounter.sides[ATTACKING].set;
    encounter.play = (Play){0};
    best->encounter = encounter;
    best->uses = MOST_USES + 1;
    for (size_t i = 0; i < set->move_count; i++) {
        encounter.play = (Play){set->moves[i]};
        TRY(try_play(&encounter, room, best, doubts, error));
        if (play_fits_crystal(&encounter) && play_make_z(&encounter, NULL) == ARB_OK)
            TRY(try_play(&encounter, room, best, doubts, error));
    }
    return ARB_OK;
}

static int priority_of(const BestHit *hit) {
    return hit->encounter.play.attack.move ? hit->assessment.damage.use.priority : 0;
}

arb_status race_of(const Encounter *encounter, Distribution *room, Race *race, Refusal *error) {
    BestHit *first = &race->hits[ATTACKING], *second = &race->hits[DEFENDING];
    findings_clear(&race->doubts);
    TRY(find_best_hit(*encounter, room, first, &race->doubts, error));
    TRY(find_best_hit(encounter_reversed(encounter), room, second, &race->doubts, error));
    speeds_of(encounter, priority_of(first), priority_of(second), NULL, &race->speeds);
    findings_add_remarks(&race->doubts, &race->speeds.findings, FIRST_DOUBT);
    race->outcome = second->uses - first->uses;
    if (!race->outcome && first->uses <= MOST_USES) race->outcome = race->speeds.order;
    return ARB_OK;
}
