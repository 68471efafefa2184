#include "magic/rules/bounds/of_action.h"

/* Of a change that may or may not be in force. */
Influence influence_of_change(const Survey *survey, const Change *change, bool may_end) {
    Range power = forecast_amount(&survey->forecast, change->power),
          toughness = forecast_amount(&survey->forecast, change->toughness);
    Influence influence = {{least_of(power.low, 0), most_of(power.high, 0)},
                           {least_of(toughness.low, 0), most_of(toughness.high, 0)}};
    if (change->kind == CHANGE_SIZE || change->kind > CHANGE_RULES) return influence;
    if (change->kind == CHANGE_PROTECT) return (Influence){.is_spared = true};
    bool loses = change->kind == CHANGE_LOSE || change->kind == CHANGE_FORBID;
    if (change->kind != CHANGE_GAIN && change->kind != CHANGE_RULES && !loses) return any_influence;
    const Permanent *traits = change->traits;
    return (Influence){.gained = !loses || may_end ? traits->keywords : 0,
                       .lost = loses || may_end ? traits->keywords : 0,
                       .rules = traits->rules,
                       .is_spared = traits->absorb || creature_has_protection(traits) ||
                                    traits->rules & RULE_UMBRA_ARMOR};
}

Influence influence_of_damage(Survey *survey, const Action *action, Reference target,
                              int64_t amount) {
    Influence influence = {0};
    Reference source;
    if (action->kind == ACT_FIGHT) amount = survey->assumed.size;
    for (size_t step = 0; reference_next(survey->position, &source, &step);) {
        if (!source.number ||
            forecast_member(&survey->forecast, action->source, source) == SURELY_NOT)
            continue;
        uint64_t keywords = keywords_at_most(survey, position_permanent(survey->position, source));
        int64_t dealt = most_after_replacement(&survey->found->outlook, ON_DAMAGES, source, amount);
        influence.damage = most_of(influence.damage, dealt);
        influence.is_taken |= keywords & ARB_MAGIC_BIT(ARB_MAGIC_DEATHTOUCH);
        if (keywords & (ARB_MAGIC_BIT(ARB_MAGIC_WITHER) | ARB_MAGIC_BIT(ARB_MAGIC_INFECT))) {
            influence.power.low = influence.toughness.low = -influence.damage;
            survey->found->is_bounded &= target.number || target.role == ARB_MAGIC_DEFENDING;
        }
        if (keywords & ARB_MAGIC_BIT(ARB_MAGIC_LIFELINK))
            survey_life(survey, source.role, dealt, true);
    }
    survey->found->is_bounded &=
        action->kind != ACT_FIGHT &&
        (action->source->kind <= NOUN_BEARER || survey->forecast.has_subject);
    survey->reached.amount = most_of(survey->reached.amount, influence.damage);
    influence.early_damage = influence.damage;
    influence.is_stopped = influence.is_taken;
    return influence;
}

/* Of as many counters as `from` may have, or of one of each kind. */
static Influence influence_of_copies(const Survey *survey, Reference from, int64_t most) {
    const Permanent *permanent = position_permanent(survey->position, from);
    Range size = {survey->assumed.has_minus_counters ? -most : 0, most};
    if (!counters_are_steady(&survey->found->outlook, from))
        return (Influence){size, size, .is_spared = true};
    size = (Range){permanent->counters < 0 ? -most : 0, permanent->counters > 0 ? most : 0};
    return (Influence){size, size, .is_spared = permanent_counters(permanent, NULL) > 0};
}

static Influence influence_of_moving(const Survey *survey, const Action *action) {
    Influence influence = {0};
    Reference source;
    for (size_t step = 0; reference_next(survey->position, &source, &step);) {
        if (!source.number ||
            forecast_member(&survey->forecast, action->source, source) == SURELY_NOT)
            continue;
        Influence more = influence_of_copies(survey, source, AMOUNT_LIMIT);
        influence_add(&influence, &more);
    }
    return survey->forecast.has_subject ? influence : any_influence;
}

static Influence influence_of_placing(Survey *survey, const char *name, Reference creature,
                                      Range amount) {
    amount.high =
        most_after_replacement(&survey->found->outlook, ON_COUNTERS, creature, amount.high);
    survey->reached.amount = most_of(survey->reached.amount, amount.high);
    if (!counter_is_modelled(name) || *name == 's')
        return (Influence){.is_spared = counter_is_modelled(name)};
    Range size = {least_of(amount.low, 0), most_of(amount.high, 0)};
    if (*name == '-') size = (Range){-size.high, -size.low};
    survey->reached.has_minus_counters |= *name == '-';
    return (Influence){size, size};
}

static Influence influence_of_counters(Survey *survey, const Action *action, Reference creature,
                                       Range amount) {
    int64_t one = most_after_replacement(&survey->found->outlook, ON_COUNTERS, creature, 1);
    Influence influence =
        action->kind == ACT_COUNTERS ? influence_of_placing(survey, action->name, creature, amount)
        : action->kind == ACT_PROLIFERATE ? influence_of_copies(survey, creature, one)
                                          : influence_of_moving(survey, action);
    if (action->kind == ACT_COUNTERS || influence.is_spared)
        survey->reached.counters_change[creature.role] |= creature_bit(creature);
    return influence;
}

Influence influence_of_action(Survey *survey, const Action *action, Reference member,
                              Range amount) {
    Influence influence = {0};
    switch (action->kind) {
    case ACT_CHANGE:
        for (const Change *change = action->changes; change; change = change->next) {
            Influence more = influence_of_change(survey, change, false);
            influence_add(&influence, &more);
        }
        return influence;
    case ACT_COUNTERS:
    case ACT_MOVE_COUNTERS:
    case ACT_PROLIFERATE: return influence_of_counters(survey, action, member, amount);
    case ACT_DAMAGE:
    case ACT_FIGHT: return influence_of_damage(survey, action, member, amount.high);
    case ACT_STATE: return (Influence){.is_taken = (action->flags & STATE_FLEETING) != 0};
    case ACT_DESTROY:
    case ACT_SACRIFICE: return (Influence){.is_taken = true, .is_stopped = true};
    case ACT_EXILE:
    case ACT_BOUNCE: return (Influence){.is_taken = true, .is_stopped = true, .is_spared = true};
    case ACT_REMOVE_FROM_COMBAT: return (Influence){.is_stopped = true, .is_spared = true};
    default: return influence;
    }
}
