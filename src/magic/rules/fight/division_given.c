#include "magic/rules/fight/division_given.h"

static uint32_t number_of(const Fight *fight, const Combatant *combatant) {
    return fight->numbers[combatant->first];
}

static Shares shares_in(const Given *given, const Fight *fight, size_t combatant,
                        arb_magic_phase phase) {
    arb_magic_role role = combatant < fight->attackers ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
    return shares_of(given, role, number_of(fight, &fight->combatants[combatant]), phase);
}

bool given_applies(const Given *given, const Fight *fight) {
    for (size_t at = 0; given->count > 0 && at < fight->count; at++) {
        Shares first = shares_in(given, fight, at, ARB_MAGIC_PHASE_FIRST_STRIKE);
        Shares last = shares_in(given, fight, at, ARB_MAGIC_PHASE_DAMAGE);
        if (first.at != first.end || last.at != last.end) return true;
    }
    return false;
}

static bool push_share(Division *division, Shares shares, Share share) {
    const Fight *fight = division->fight;
    if (share.target == 0) {
        if (!division->tramples && fight->count > fight->attackers)
            return shares_refuse_target(shares, 0, false);
        division_push_player(division, share.amount);
        return true;
    }
    size_t at = division->first;
    while (at < division->end && number_of(fight, &fight->combatants[at]) != share.target) at++;
    if (at == division->end || fight->combatants[at].dead)
        return shares_refuse_target(shares, share.target, at < division->end);
    division_push(division, at, 1, share.amount);
    return true;
}

bool division_given(Division *division) {
    const Fight *fight = division->fight;
    Shares shares = shares_in(division->divider->given, fight, division->source, fight->phase);
    if (shares.at == shares.end) return false;
    Share share;
    for (Shares rest = shares; shares_next(&rest, &share);)
        if (!push_share(division, shares, share)) return true;
    if (shares_check_total(shares, division->power)) division_take(division);
    return true;
}

bool given_refuse_trample(const Given *given, const Fight *fight, const Combatant *blocker) {
    size_t trampler = fight->attackers - 1;
    while (trampler > 0 && fight->combatants[trampler].to_player == 0) trampler--;
    return shares_refuse_trample(shares_in(given, fight, trampler, fight->phase),
                                 number_of(fight, blocker),
                                 combatant_lethal_cost(blocker, &fight->combatants[trampler]));
}

bool given_check_idle(const Given *given, const Fight *fight, size_t combatant) {
    const Combatant *idle = &fight->combatants[combatant];
    return shares_check_idle(shares_in(given, fight, combatant, fight->phase), idle->dead,
                             idle->power);
}
