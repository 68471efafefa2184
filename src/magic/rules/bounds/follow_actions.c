#include "magic/rules/bounds/follow_actions.h"

#include "magic/model/footprint.h"
#include "magic/rules/bounds/of_action.h"

static bool is_adverse(const Influence *influence, arb_magic_role role) {
    if (role == ARB_MAGIC_DEFENDING)
        return influence->power.high > 0 || influence->toughness.high > 0 || influence->gained ||
               influence->rules || influence->is_spared;
    return influence->power.low < 0 || influence->toughness.low < 0 || influence->damage > 0 ||
           influence->lost || influence->rules || influence->is_taken || influence->is_stopped ||
           influence->gained &
               (ARB_MAGIC_BIT(ARB_MAGIC_INFECT) | ARB_MAGIC_BIT(ARB_MAGIC_FIRST_STRIKE));
}

/* What hurts a creature may kill it, and what changes its fight at all may kill another there. */
static void note_deaths(Influences *found, const Influence *influence, arb_magic_role role) {
    bool changes_fight = influence->gained || influence->lost || influence->rules;
    found->any_may_die[role] |= changes_fight || is_adverse(influence, ARB_MAGIC_ATTACKING);
    found->any_may_die[role_other(role)] |= changes_fight || influence->is_stopped ||
                                            is_adverse(influence, ARB_MAGIC_DEFENDING) ||
                                            influence->early_damage || influence->power.low < 0 ||
                                            (found->is_early && influence->toughness.low < 0);
}

static bool is_all_chosen(const Noun *noun) {
    return noun->kind == NOUN_CHOSEN ||
           (noun->kind == NOUN_BOTH && is_all_chosen(noun->of) && is_all_chosen(noun->also));
}

static Influence repeated(Influence influence, int64_t times) {
    int64_t *sums[] = {&influence.power.low,      &influence.power.high, &influence.toughness.low,
                       &influence.toughness.high, &influence.damage,     &influence.early_damage};
    for (size_t at = 0; at < COUNT_OF(sums); at++) *sums[at] = clamped_product(*sums[at], times);
    return influence;
}

static void put_on(Survey *survey, const Noun *noun, Reference creature, Influence influence) {
    const Forecast *forecast = &survey->forecast;
    Influence *sum = &survey_prospect(survey, creature)->always;
    bool is_subject = forecast->has_subject && references_match(forecast->subject, creature);
    /* What has died can be hurt no further, though its loss may be softened. */
    if (is_subject && survey->on & (ON_DIES | ON_LEAVES) &&
        !may_return(forecast->outlook, creature))
        influence = (Influence){.is_spared = influence.is_spared};
    if (comes_of_a_fight(survey) && is_subject) sum = &survey_prospect(survey, creature)->in_fight;
    if (comes_of_a_fight(survey) && noun->kind == NOUN_OTHER &&
        creature.role != forecast->subject.role) {
        sum = influence_in_pair(survey->found, creature, forecast->subject.number);
        influence = repeated(influence, forecast->cue->tallying == FOR_EACH_PAIR
                                            ? 2 - !(survey->on & (ON_DAMAGES | ON_DAMAGED))
                                            : survey->times);
    } else {
        influence = repeated(influence, survey->times);
    }
    influence_add(sum, &influence);
}

static void add_types(Permanent *sum, const Permanent *token) {
    sum->qualities |= permanent_qualities(token);
    sum->kinds |= token->kinds;
    sum->keywords |= token->keywords;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        sum->types[word] |= token->types[word];
    sum->states = ARB_MAGIC_TOKEN;
}

static void follow_on_player(Survey *survey, const Action *action, arb_magic_role role,
                             int64_t amount) {
    if (action->kind == ACT_DAMAGE)
        amount = influence_of_damage(survey, action, (Reference){role}, amount).damage;
    if (action->kind == ACT_DAMAGE || action->kind == ACT_GAIN_LIFE ||
        action->kind == ACT_LOSE_LIFE)
        survey_life(survey, role, amount, action->kind == ACT_GAIN_LIFE);
    bool poisons = action->kind == ACT_POISON ||
                   (action->kind == ACT_PROLIFERATE && survey->position->players[role].poison);
    survey->found->is_bounded &= role == ARB_MAGIC_DEFENDING || !poisons;
    if (action->kind == ACT_DRAW) survey_cause_on_side(survey, role, ON_DRAWS, amount);
    if (action->kind != ACT_CREATE) return;
    amount = most_after_replacement(&survey->found->outlook, ON_ENTERS, (Reference){role},
                                    most_of(amount, 0));
    if (amount == 0) return;
    survey_cause_on_side(survey, role, ON_ENTERS, amount);
    add_types(&survey->reached.tokens[role], action->token);
    survey->reached.size =
        most_of(survey->reached.size, action->token->lacks_size || action->next
                                          ? AMOUNT_LIMIT * (action->token->toughness == 0)
                                          : 0);
    survey->aimed_growth =
        most_of(survey->aimed_growth, most_of(action->token->power, action->token->toughness));
    survey->found->is_bounded &= !(action->flags & STATE_ATTACKING);
    if (role == ARB_MAGIC_DEFENDING)
        toll_add(
            survey_toll(survey),
            &(Toll){clamped_product(clamped_product(amount, action->token->worth), survey->times)});
}

static void follow_effect(Survey *survey, const Action *action) {
    Forecast *forecast = &survey->forecast;
    int64_t members = 0, growth = 0;
    bool is_aimed = is_all_chosen(action->noun), aims_adversely = false;
    for (size_t step = 0; reference_next(survey->position, &forecast->affected, &step);) {
        Reference member = forecast->affected;
        if (forecast_member(forecast, action->noun, member) == SURELY_NOT) continue;
        Range amount = forecast_amount(forecast, action->amount);
        members++;
        if (!member.number) follow_on_player(survey, action, member.role, amount.high);
        if (!reference_is_creature(member)) continue;
        Influence influence = influence_of_action(survey, action, member, amount);
        if (is_aimed || !survey->is_early)
            growth = most_of(growth, most_of(influence.power.high, influence.toughness.high));
        influence = as_of_its_time(influence, survey->is_early);
        if (is_aimed) note_deaths(survey->found, &influence, member.role);
        aims_adversely |= is_aimed && is_adverse(&influence, member.role);
        if (!is_aimed) put_on(survey, action->noun, member, influence);
    }
    int64_t targets =
        clamped_product(survey->times, action->noun->kind == NOUN_BOTH ? SLOT_COUNT : 1);
    survey->aimed_growth = clamped_sum(survey->aimed_growth, clamped_product(growth, targets));
    if (aims_adversely)
        toll_add(survey_toll(survey), &(Toll){.early_targets = survey->is_early ? targets : 0,
                                              .late_targets = survey->is_early ? 0 : targets});
    uint32_t causes = actions_footprint(&(Action){action->kind, action->noun, action->source,
                                                  action->amount, action->name, action->flags,
                                                  action->changes, .token = action->token})
                          .causes;
    if (action->kind == ACT_CREATE || action->kind == ACT_DRAW) return;
    survey_cause(
        survey,
        causes & ~(uint32_t)(ON_DIES | ON_LEAVES | ON_SACRIFICED | ON_GAINS_LIFE | ON_LOSES_LIFE),
        noun_is_single(action->noun) ? 1 : clamped_sum(members, most_caused(survey, ON_ENTERS)));
}

/* The attacker can always aim at a player, or at nothing where that is allowed. */
void follow_selections(Survey *survey, const Selection *selection, bool is_attackers) {
    static const Noun defender = {NOUN_DEFENDING_PLAYER};
    static const Test at_defender = {TEST_IS, .noun = &defender}, at_nothing = {TEST_NOT};
    static const Selection player = {.test = &at_defender}, nothing = {.test = &at_nothing};
    for (; selection; selection = selection->next) {
        bool reaches_player = !selection->is_helped && !selection->next && !selection->follows &&
                              !(survey->position->relevance.statics.writes & ASPECT_TARGETING) &&
                              forecast_test(&survey->forecast, selection->test,
                                            (Reference){ARB_MAGIC_DEFENDING}) == SURELY;
        survey->forecast.slots[selection->slot] = !is_attackers || selection->chooser ? selection
                                                  : selection->is_optional            ? &nothing
                                                  : reaches_player                    ? &player
                                                                                      : selection;
        survey_cause(survey, ON_TARGETED, 1);
    }
}

static bool is_attackers_choice(const Survey *survey, const Noun *chooser) {
    return forecast_member(&survey->forecast, chooser, (Reference){ARB_MAGIC_DEFENDING}) ==
           SURELY_NOT;
}

void follow_actions(Survey *survey, const Action *action) {
    for (; action; action = action->next) {
        int64_t times = survey->times;
        bool was_early = survey->is_early;
        if (action->kind == ACT_CHOOSE) {
            survey->times = clamped_product(
                clamped_product(times, noun_is_single(action->noun) ? 1 : PLAYER_COUNT),
                action->amount ? forecast_amount(&survey->forecast, action->amount).high : 1);
            follow_selections(survey, action->selections,
                              is_attackers_choice(survey, action->noun));
        }
        survey->is_early &= action->kind != ACT_AT_END_OF_COMBAT;
        if (action->kind == ACT_OFF_BOARD) survey_cause(survey, action->flags, 1);
        bool is_declined =
            action->kind == ACT_PROLIFERATE && survey->forecast.self.role == ARB_MAGIC_ATTACKING;
        if (action->kind < ACT_OFF_BOARD && !is_declined) follow_effect(survey, action);
        if (action->kind != ACT_AFTER_COMBAT &&
            !(action->kind == ACT_MAY && is_attackers_choice(survey, action->noun)))
            follow_actions(survey, action->body);
        follow_actions(survey, action->otherwise);
        survey->times = times;
        survey->is_early = was_early;
    }
}
