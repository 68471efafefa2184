#include "magic/rules/bounds/follow_triggers.h"

#include "magic/model/creature_types.h"
#include "magic/model/footprint.h"
#include "magic/rules/bounds/follow_actions.h"

/* How often the happening can set off the cue with this subject. */
static int64_t times_for(Survey *survey, Reference subject) {
    const Cue *cue = survey->forecast.cue;
    int64_t by_abilities = times_caused(survey, subject.role, survey->on),
            steps = 1 + survey->found->is_early, partners = 1;
    int64_t all = side_size(survey, ARB_MAGIC_ATTACKING) + side_size(survey, ARB_MAGIC_DEFENDING);
    if (cue->tallying == FOR_EACH_PAIR) {
        const Permanent *creature =
            reference_is_creature(subject) ? position_permanent(survey->position, subject) : NULL;
        bool meets_one = creature && subject.role == ARB_MAGIC_DEFENDING &&
                         !creature->more_blocks &&
                         !(survey->position->relevance.keywords & ARB_MAGIC_BIT(ARB_MAGIC_BANDING));
        partners = meets_one || (survey->on == ON_DAMAGES && test_sorts(cue->other) == SORT_PLAYER)
                       ? 1
                       : side_size(survey, role_other(subject.role)) + 1;
    }
    switch (survey->on) {
    case ON_BLOCKS:
    case ON_BLOCKED: return partners;
    case ON_UNBLOCKED:
    case ON_END_OF_COMBAT: return 1;
    case ON_DAMAGES:
    case ON_DAMAGED:
    case ON_LOSES_LIFE:
        return clamped_sum(steps * partners, cue->damage == COMBAT_DAMAGE ? 0 : by_abilities);
    case ON_DIES:
    case ON_LEAVES:
    case ON_SACRIFICED:
        return clamped_sum(
            1 + (int64_t)position_permanent(survey->position, subject)->copies,
            may_return(&survey->found->outlook, subject) ? most_caused(survey, ON_ENTERS) : 0);
    case ON_GAINS_LIFE: return clamped_sum(by_abilities, survey->lifelinks[subject.role]);
    case ON_COUNTERS: return clamped_sum(by_abilities, steps * all);
    default: return by_abilities;
    }
}

static int64_t most_of_happening(Survey *survey, Reference subject) {
    int64_t size = survey->assumed.size, all = side_size(survey, role_other(subject.role));
    bool of_one = survey->forecast.cue->tallying == FOR_EACH_PAIR || survey->on == ON_GAINS_LIFE ||
                  (survey->forecast.cue->tallying == FOR_EACH_SUBJECT && survey->on == ON_DAMAGES);
    if (survey->on == ON_DAMAGED && subject.role == ARB_MAGIC_DEFENDING &&
        reference_is_creature(subject))
        of_one |= !position_permanent(survey->position, subject)->more_blocks &&
                  !(survey->position->relevance.keywords & ARB_MAGIC_BIT(ARB_MAGIC_BANDING));
    if (survey->position->relevance.replaced_cues || survey->forecast.cue->tallying == ONCE_FOR_ALL)
        return AMOUNT_LIMIT;
    if (survey->on == ON_GAINS_LIFE && most_caused(survey, ON_DAMAGES) > 0 &&
        survey->position->relevance.keywords & ARB_MAGIC_BIT(ARB_MAGIC_LIFELINK))
        return AMOUNT_LIMIT;
    return most_of(clamped_product(size, of_one ? 1 : all),
                   survey->on == ON_DAMAGES && most_caused(survey, ON_DAMAGES)
                       ? clamped_product(survey->assumed.amount, 2 * all + 2)
                       : survey->assumed.amount);
}

static void follow_modes(Survey *survey, const Ability *ability) {
    for (const Mode *mode = ability->modes; mode && survey->times > 0; mode = mode->next) {
        follow_selections(survey, mode->targets, survey->forecast.self.role == ARB_MAGIC_ATTACKING);
        follow_actions(survey, mode->actions);
    }
}

/* Of any token that is still to be made for that side. */
static Truth token_passes(const Survey *survey, const Test *test, arb_magic_role role) {
    if (!test) return SURELY;
    const Permanent *all = &survey->assumed.tokens[role];
    bool may_have = survey->position->footprint.writes & ASPECT_TYPES;
    switch (test->kind) {
    case TEST_AND:
        return (Truth)least_of(token_passes(survey, test->first, role),
                               token_passes(survey, test->second, role));
    case TEST_OR:
        return (Truth)most_of(token_passes(survey, test->first, role),
                              token_passes(survey, test->second, role));
    case TEST_NOT: return (Truth)(SURELY - token_passes(survey, test->first, role));
    case TEST_PLAYER: return SURELY_NOT;
    case TEST_IS:
        return test->noun->kind <= NOUN_BEARER || test_sorts(test) == SORT_PLAYER ? SURELY_NOT
                                                                                  : PERHAPS;
    case TEST_CONTROLLED_BY:
        return forecast_member(&survey->forecast, test->noun, (Reference){role});
    case TEST_STATE: return test->value & ARB_MAGIC_TOKEN ? SURELY : PERHAPS;
    case TEST_QUALITY: may_have |= (all->qualities & test->value) != 0; break;
    case TEST_KIND: may_have |= (all->kinds & test->value) != 0; break;
    case TEST_TYPE:
        may_have |=
            creature_has(all, ARB_MAGIC_CHANGELING) || types_hold(all->types, (size_t)test->value);
        break;
    default: return PERHAPS;
    }
    return may_have ? PERHAPS : SURELY_NOT;
}

/* Such a token is in no fight, so all that happens to it comes of abilities. */
static void follow_cue_of_tokens(Survey *survey, const Ability *ability, arb_magic_role role) {
    survey->forecast.has_subject = false;
    if (!survey->assumed.tokens[role].states ||
        token_passes(survey, survey->forecast.cue->subject, role) == SURELY_NOT)
        return;
    bool leaves = survey->on & (ON_DIES | ON_LEAVES | ON_SACRIFICED);
    bool may_leave = survey->position->footprint.harms || survey->assumed.size == AMOUNT_LIMIT;
    survey->times =
        leaves && !may_leave ? 0 : times_caused(survey, role, leaves ? ON_ENTERS : survey->on);
    follow_modes(survey, ability);
}

static void follow_cue(Survey *survey, const Ability *ability) {
    Forecast *forecast = &survey->forecast;
    survey->is_early = survey->on != ON_END_OF_COMBAT &&
                       (survey->found->is_early || survey->on & ON_BLOCKING_STEP);
    for (size_t step = 0; reference_next(survey->position, &forecast->subject, &step);) {
        forecast->has_subject = true;
        forecast->that_much = (Range){0, most_of_happening(survey, forecast->subject)};
        if (!cue_may_fit(forecast, survey->on, forecast->subject)) continue;
        survey->times = times_for(survey, forecast->subject);
        follow_modes(survey, ability);
    }
    follow_cue_of_tokens(survey, ability, ARB_MAGIC_ATTACKING);
    follow_cue_of_tokens(survey, ability, ARB_MAGIC_DEFENDING);
}

void follow_trigger(Survey *survey, const Ability *ability, Reference holder, int32_t keyword_n) {
    if (ability_effect_is_unread(ability) || !ability->modes || ability_is_trick(ability)) return;
    for (const Cue *cue = ability->cues; cue; cue = cue->next) {
        for (uint32_t left = cue->on & survey->position->relevance.possible; left;
             left &= left - 1) {
            survey->on = left & (0U - left);
            survey->forecast =
                (Forecast){&survey->found->outlook, holder, cue, .keyword_n = keyword_n};
            follow_cue(survey, ability);
        }
    }
    ability_each_traits(ability, survey_check_granted, survey);
}

void follow_keywords(Survey *survey) {
    const Position *position = survey->position;
    for (const KeywordAbility *row = position->keyword_abilities; row; row = row->next) {
        for (Reference at = {0};
             row->ability->footprint.listens & position->relevance.keyword_cues &&
             position_next(position, &at);) {
            int32_t amount = row->ability->footprint.returns
                                 ? 0
                                 : keyword_amount(row->keyword, position_permanent(position, at));
            if (amount > 0) follow_trigger(survey, row->ability, at, amount);
        }
    }
}

void follow_delayed(Survey *survey, const Trigger *trigger) {
    static const Cue at_the_end = {ON_END_OF_COMBAT};
    survey->forecast = (Forecast){&survey->found->outlook,
                                  trigger->source,
                                  &at_the_end,
                                  true,
                                  trigger->happening.subject,
                                  .that_much = {0, trigger->happening.amount},
                                  .keyword_n = trigger->keyword_n};
    survey->on = ON_END_OF_COMBAT;
    survey->times = 1;
    survey->is_early = false;
    follow_actions(survey, trigger->delayed);
    ability_each_traits(trigger->ability, survey_check_granted, survey);
}
