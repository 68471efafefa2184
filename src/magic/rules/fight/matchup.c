#include "magic/rules/fight/matchup.h"

#include "magic/rules/fight/fight.h"

static int64_t strikes_of(const Combatant *combatant) {
    return creature_strikes_first(combatant->creature) + creature_strikes_last(combatant->creature);
}

/* Rampage is left out, here and in the toughness, since more of either does the attacker no harm.
 */
static int64_t power_of(const Combatant *attacker) {
    return most_of(attacker->power + attacker->creature->bushido, 0);
}

Offence offence_of(const Combatant *attackers, size_t count) {
    Offence offence = {.toughness = NEVER};
    for (const Combatant *one = attackers; one < attackers + count; one++) {
        int64_t toughness = one->toughness + one->creature->bushido - one->marked;
        offence.toughness = least_of(offence.toughness, most_of(toughness, 1));
        offence.worth += one->creature->worth;
        offence.life_loss += one->creature->afflict;
        offence.sacrificed |= combatant_has(one, ARB_MAGIC_DECAYED);
        offence.early_damage += creature_strikes_first(one->creature) ? power_of(one) : 0;
        offence.damage += power_of(one) * strikes_of(one);
    }
    if (count > 1) return offence;
    /* One that is to be sacrificed may spare a blocker whose counters would let it return. */
    offence.tramples = combatant_has(attackers, ARB_MAGIC_TRAMPLE) &&
                       !(offence.sacrificed && creature_can_return(attackers->creature));
    offence.poisons = combatant_has(attackers, ARB_MAGIC_INFECT);
    /* Without trample, a second strike may find nothing to hit. */
    if (combatant_has(attackers, ARB_MAGIC_LIFELINK))
        offence.gain = offence.tramples ? offence.damage : power_of(attackers);
    return offence;
}

static void add_strike(Matchup *matchup, const Combatant *attacker, const Combatant *blocker) {
    int64_t dealt = combatant_past_absorb(attacker, blocker, blocker->power);
    int64_t gain = combatant_has(blocker, ARB_MAGIC_LIFELINK) ? dealt : 0;
    int64_t harm = dealt > 0 && combatant_has(blocker, ARB_MAGIC_DEATHTOUCH) ? NEVER : dealt;
    bool withers = creature_withers(blocker->creature);
    if (combatant_has(attacker, ARB_MAGIC_INDESTRUCTIBLE)) harm = withers ? dealt : 0;
    harm = least_of(harm, attacker->toughness);
    if (creature_strikes_first(blocker->creature)) {
        matchup->early_harm = most_of(matchup->early_harm, harm);
        matchup->early_gain = most_of(matchup->early_gain, gain);
        matchup->disrupts |= withers && creature_strikes_last(attacker->creature);
    }
    if (creature_strikes_last(blocker->creature)) {
        matchup->late_harm = most_of(matchup->late_harm, harm);
        matchup->late_gain = most_of(matchup->late_gain, gain);
    }
    matchup->disrupts |= combatant_has(blocker, ARB_MAGIC_BANDING);
}

static bool prevents_damage(const Combatant *blocker, const Combatant *attacker) {
    return blocker->shields > 0 || blocker->creature->absorb > 0 ||
           combatant_protected_from(blocker, attacker);
}

/* Counters from one step cancel those that would have kept it from returning in the next (704.5q).
 */
static bool may_come_to_return(const Combatant *blocker, const Combatant *attacker) {
    return creature_withers(attacker->creature) && creature_can_return(blocker->creature);
}

/* It is enough to trample over the blocker, and to kill it if anything can. Some damage of the
 * first step is owed again in the last: what is prevented, deathtouch to a survivor, and counters
 * that the attacker would rather waste than give. */
static int64_t cost_of(const Combatant *attacker, Combatant blocker) {
    bool prevents = prevents_damage(&blocker, attacker);
    if (strikes_of(attacker) > 1) blocker.shields = 0;
    int64_t kill = combatant_kill_cost(&blocker, attacker),
            cost = most_of(kill < NEVER ? kill : 0, combatant_lethal_cost(&blocker, attacker));
    bool again = prevents || may_come_to_return(&blocker, attacker) ||
                 (kill == NEVER && combatant_has(attacker, ARB_MAGIC_DEATHTOUCH));
    return again ? cost * strikes_of(attacker) : cost;
}

/* A band pools its damage only where it does not matter who deals it. */
Matchup matchup_of(const Combatant *attackers, size_t count, const Combatant *blocker) {
    Matchup matchup = {.dies = true, .worth = combatant_loss(blocker, false)};
    for (const Combatant *one = attackers; one < attackers + count; one++) {
        Combatant pair[] = {*one, *blocker};
        pair[1].count = 1;
        fight_begin(&(Fight){pair, 1, 2});
        matchup.prevents |= pair[1].dead || prevents_damage(&pair[1], one);
        if (pair[1].dead) continue;
        if (may_come_to_return(blocker, one))
            matchup.worth = creature_loss(blocker->creature, true);
        add_strike(&matchup, &pair[0], &pair[1]);
        int64_t kill = combatant_kill_cost(&pair[1], one);
        matchup.dies &= kill > 0 && kill < NEVER && (count == 1 || !prevents_damage(&pair[1], one));
        matchup.cost = most_of(matchup.cost, cost_of(one, pair[1]));
    }
    if (!matchup.dies) matchup.worth = 0;
    return matchup;
}
