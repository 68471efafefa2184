#include "magic/search/blocks/bounds.h"

bool blockers_can(const Attack *attack, Capabilities capabilities) {
    for (size_t kind = 0; kind < attack->blockers->kind_count; kind++)
        if (permanent_can(attack_blocker(attack, kind), capabilities)) return true;
    return false;
}

/* The most that it could add to each danger, however it is blocked. */
static Tally attacker_threat(const Combatant *attacker, int64_t blockers) {
    const Permanent *creature = attacker->creature;
    const Potential *potential = &creature->potential;
    int64_t power = attacker->power, strikes = potential_strikes(potential);
    if (permanent_can(creature, CAN_DAMAGE_PAST_BLOCKERS))
        power += potential->growth + potential->growth_per_blocker * blockers;
    int64_t damage = most_of(power, 0),
            poison = permanent_can(creature, CAN_DAMAGE_AS_POISON) ? damage : 0;
    int64_t loss = damage - poison;
    return (Tally){
        {[TALLY_AFFLICT] = potential->life_loss,
         [TALLY_EARLY_LOSS] = potential->life_loss + (can_strike_first(creature) ? loss : 0),
         [TALLY_LOSS] = potential->life_loss + loss * strikes,
         [TALLY_POISON] = (poison + potential->poison) * strikes,
         [TALLY_COMMANDER] =
             creature_is(creature, ARB_MAGIC_COMMANDER) &&
             creature->commander_damage + damage * strikes >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE}};
}

unsigned attack_dangers(const Attack *attack, const Tally *lethal) {
    Tally most = {{0}};
    for (const Band *band = attack->bands; band < attack->bands + attack->band_count; band++) {
        for (size_t at = 0; at < band->size; at++) {
            Tally threat =
                attacker_threat(&band->combatants[at], (int64_t)attack->blockers->creature_count);
            tally_add(&most, &threat, band->count);
        }
    }
    /* Unless the defender can gain life, what it loses early is still lost at the end. */
    TallyPart first = blockers_can(attack, CAN_GAIN_LIFE) ? TALLY_AFFLICT : TALLY_LOSS;
    unsigned dangers = 0;
    for (TallyPart part = first; part < TALLY_COUNT; part++)
        if (most.of[part] >= lethal->of[part]) dangers |= 1U << part;
    /* Against a commander, the blocks that come nearest to surviving let the least through. */
    return dangers >> TALLY_COMMANDER ? dangers | 1U << TALLY_LOSS : dangers;
}

static int64_t most_damage(const Permanent *blocker) {
    return most_of(creature_power(blocker) + blocker->potential.growth, 0) *
           potential_strikes(&blocker->potential);
}

Tally band_floor(const Attack *attack, const Band *band) {
    Tally floor = {{0}};
    if (band->optional) return floor;
    int64_t gain = 0;
    for (size_t kind = 0; kind < attack->blockers->kind_count; kind++) {
        const Permanent *blocker = attack_blocker(attack, kind);
        if (permanent_can(blocker, CAN_GAIN_LIFE) && attack_eligibility(attack, band, kind).able)
            gain += most_damage(blocker) * attack->blockers->kinds[kind].count;
    }
    for (size_t at = 0; at < band->size; at++)
        floor.of[TALLY_MATERIAL] -= band->combatants[at].creature->worth;
    floor.of[TALLY_LIFE] = floor.of[TALLY_EARLY_LOSS] = floor.of[TALLY_LOSS] = -gain;
    return floor;
}

/* A point of power can count six times in the score's life: as poison and lifelink, in two steps.
 */
double attack_reach(const Attack *attack) {
    double blockers = (double)attack->blockers->creature_count, defence = 0, reach = 1;
    for (size_t kind = 0; kind < attack->blockers->kind_count; kind++) {
        const Permanent *blocker = attack_blocker(attack, kind);
        defence += (double)(most_damage(blocker) + blocker->worth + 2) *
                   attack->blockers->kinds[kind].count;
    }
    for (const Band *band = attack->bands; band < attack->bands + attack->band_count; band++) {
        for (const Combatant *one = band->combatants; one < band->combatants + band->size; one++) {
            const Potential *potential = &one->creature->potential;
            double power =
                (double)(most_of(one->power, 0) + potential->growth + potential->poison) +
                (double)potential->growth_per_blocker * blockers;
            reach +=
                (defence + 2 + one->creature->worth + (double)potential->life_loss + 6 * power) *
                band->count;
        }
    }
    return reach;
}
