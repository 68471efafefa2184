#include "magic/rules/text/plain.h"

#include "magic/model/modifiers.h"
#include "magic/rules/text/forecast.h"
#include "magic/rules/text/relevance.h"

enum {
    RULES_OF_DAMAGE = RULE_DAMAGE_BY_TOUGHNESS | RULE_DAMAGE_AS_UNBLOCKED | RULE_NO_COMBAT_DAMAGE |
                      RULES_OF_PREVENTION
};

static bool declares_plainly(const Outlook *outlook, Reference reference) {
    const Permanent *creature = position_permanent(outlook->position, reference);
    bool any_turn = outlook->varying & ASPECT_TURN, attacks = reference.role == ARB_MAGIC_ATTACKING;
    bool will_attack =
        any_turn || (attacks && !outlook->position->players[reference.role].has_attacked);
    if (will_attack && (creature->attack_cost || creature->rules & RULE_NOT_ATTACKING_ALONE ||
                        permanent_potential(creature).can & CAN_TRIGGER))
        return false;
    if ((any_turn || attacks) && (creature->least_blockers || creature->most_blockers))
        return false;
    return (attacks && !any_turn) ||
           !(creature->more_blocks || creature->block_cost || creature->must_block ||
             creature->rules & RULE_NOT_BLOCKING_ALONE);
}

/* One that returns does so without its attachments. */
static bool fights_plainly(const Outlook *outlook, Reference reference) {
    const Permanent *permanent = position_permanent(outlook->position, reference);
    if (permanent->rules & RULE_UMBRA_ARMOR || permanent->regenerations > 0) return false;
    if (!may_fight(outlook, reference)) return true;
    return declares_plainly(outlook, reference) && !(permanent->rules & RULES_OF_DAMAGE) &&
           permanent->fate == ARB_MAGIC_SURVIVES &&
           permanent_counters(permanent, "finality") == 0 &&
           !(may_return(outlook, reference) &&
             (permanent->is_changed || creature_is(permanent, STATE_FLEETING)));
}

static bool is_plain_under(const Position *position, uint32_t also_varying) {
    if (position->more_block_count > 0 || position->plays) return false;
    for (size_t at = 0; at < position->memory_count; at++)
        if (position->memories[at].kind >= MEMORY_DELAYED) return false;
    for (size_t at = 0; at < position->holding_count; at++) {
        const Ability *ability = position->holdings[at].ability;
        if (ability->kind != ABILITY_STATIC && !ability_effect_is_unread(ability) &&
            ability_may_matter(position, ability))
            return false;
    }
    Outlook outlook = outlook_of(position, also_varying);
    for (size_t at = 0; at < position->holding_count; at++)
        if (position->holdings[at].ability->kind == ABILITY_STATIC &&
            !static_is_steady(&outlook, &position->holdings[at]))
            return false;
    Reference at;
    for (size_t step = 0; reference_next(position, &at, &step);)
        if (at.number ? !fights_plainly(&outlook, at)
                      : position->players[at.role].rules & RULE_CANT_LOSE)
            return false;
    return true;
}

bool position_can_be_plain(const Position *position) { return is_plain_under(position, 0); }

static void make_plain(Permanent *permanent, bool skips_opening) {
    if (permanent->rules & RULE_IGNORES_DEFENDER)
        permanent->keywords &= ~ARB_MAGIC_BIT(ARB_MAGIC_DEFENDER);
    if (creature_is(permanent, STATE_FLEETING)) permanent->worth = 0;
    if (skips_opening) permanent->exalted = permanent->battle_cry = 0;
    permanent->states &= (uint32_t)STATE_FACE_DOWN - 1;
    permanent_forget_text(permanent);
    permanent->own = NULL;
    permanent->abilities = NULL;
    permanent->is_changed = false;
    permanent->bearer = (Reference){0};
    permanent->link = (uint32_t)permanent_counters(permanent, "stun");
    permanent->potential = permanent_potential(permanent);
}

void position_make_plain(Position *position) {
    for (Reference at = {0}; position_next(position, &at);)
        make_plain(position_permanent(position, at), position->skips_opening);
    for (size_t at = 0; at < position->modifier_count; at++)
        if (position->modifiers[at].change) position->modifiers[at].timestamp = 0;
    modifiers_drop_ended(position);
    position->keyword_abilities = NULL;
    position->tricks = TRICKS_NONE;
    position->holding_count = position->own_holding_count = position->memory_count = 0;
    position->footprint = (Footprint){0};
    position->relevance = (Relevance){0};
}

arb_status position_copy_plainly(const Position *from, Position *to, Refusal *error) {
    TRY(position_copy(from, to, error));
    if (position_is_plain(from) || from->skips_opening) return ARB_OK;
    TRY(relevance_start_for_both_turns(to, error));
    if (!is_plain_under(to, ASPECT_TURN)) return position_copy(from, to, error);
    position_make_plain(to);
    return ARB_OK;
}
