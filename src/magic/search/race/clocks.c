#include "magic/search/race/clocks.h"

Capabilities side_capabilities(const Tables *tables, const Side *side) {
    Capabilities can = 0;
    for (uint32_t at = 0; at < side->size; at++)
        can |= form_at(tables, side->kinds[at].form)->creature.potential.can;
    return can;
}

/* Growing when it is blocked counts only with trample. */
static int64_t most_damage(const Form *form, int64_t boost) {
    const Potential *potential = &form->creature.potential;
    int64_t power = form->most_power + boost;
    if (potential->can & CAN_DAMAGE_PAST_BLOCKERS)
        power += potential->growth + potential->growth_per_blocker * ARB_MAGIC_SIDE_LIMIT;
    return amount_clamp(most_of(power, 0) * potential_strikes(potential));
}

bool clock_may_run_out(const Tables *tables, const PlainBoard *board, arb_magic_role role,
                       uint32_t attacks) {
    const Side *side = &board->sides[role];
    arb_magic_role other = role_other(role);
    int64_t boost = amount_clamp(boost_most_power(plain_board_boost(tables, board, role)));
    int64_t loss = 0, poison = 0;
    for (uint32_t at = 0; at < side->size; at++) {
        const Form *form = form_at(tables, side->kinds[at].form);
        const Potential *potential = &form->creature.potential;
        int64_t damage = form->ever_attacks ? attacks * most_damage(form, boost) : 0;
        int64_t times = form->ever_attacks ? (int64_t)attacks * side->kinds[at].count : 0;
        if (creature_is(&form->creature, ARB_MAGIC_COMMANDER) &&
            form->creature.commander_damage + damage >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
            return true;
        *(potential->can & CAN_DAMAGE_AS_POISON ? &poison : &loss) +=
            damage * side->kinds[at].count;
        loss += times * potential->life_loss;
        poison += times * potential->poison * potential_strikes(potential);
    }
    return loss >= least_of(board->life[other], AMOUNT_LIMIT) ||
           board->poison[other] + poison >= ARB_MAGIC_LETHAL_POISON;
}

/* It attacks in each of its turns, and what it deals never gets less. */
static bool is_steady(const Form *form) {
    const Permanent *creature = &form->creature;
    return form->may_attack && creature->power_change == 0 && creature->toughness_change == 0 &&
           !(creature->rules & RULE_STAYS_TAPPED) && permanent_counters(creature, "stun") == 0 &&
           !permanent_can(creature,
                          CAN_DIE_AFTER_COMBAT | CAN_EVADE_BY_POWER | CAN_DAMAGE_AS_POISON);
}

static bool is_unblockable(const Tables *tables, const Form *form, const PlainBoard *board,
                           arb_magic_role defender) {
    const Side *side = &board->sides[defender];
    Combatant attacker = combatant_of(&form->creature, 0, 1);
    for (uint32_t at = 0; at < side->size; at++)
        if (!evasion_obstacle(&attacker, &form_at(tables, side->kinds[at].form)->creature,
                              board->fixtures[defender].lands))
            return false;
    return true;
}

bool clock_must_run_out(const Tables *tables, const PlainBoard *board, arb_magic_role role,
                        uint32_t attacks) {
    const Side *side = &board->sides[role];
    arb_magic_role other = role_other(role);
    if (side_capabilities(tables, &board->sides[other]) & CAN_GAIN_LIFE) return false;
    int64_t loss = 0;
    for (uint32_t at = 0; at < side->size; at++) {
        const Form *form = form_at(tables, side->kinds[at].form);
        if (is_steady(form) && is_unblockable(tables, form, board, other))
            loss +=
                side->kinds[at].count * amount_clamp(most_of(creature_power(&form->creature), 0) *
                                                     potential_strikes(&form->creature.potential));
    }
    return attacks * loss >= board->life[other];
}
