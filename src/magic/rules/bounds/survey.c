#include "magic/rules/bounds/survey.h"

#include "magic/model/footprint.h"
#include "magic/rules/text/relevance.h"

void survey_cause_on_side(Survey *survey, arb_magic_role role, uint32_t on, int64_t each) {
    for (; on; on &= on - 1) {
        int64_t *caused = &survey->reached.caused[role][__builtin_ctz(on)];
        *caused = clamped_sum(*caused, clamped_product(survey->times, each));
    }
}

void survey_cause(Survey *survey, uint32_t on, int64_t each) {
    survey_cause_on_side(survey, ARB_MAGIC_ATTACKING, on, each);
    survey_cause_on_side(survey, ARB_MAGIC_DEFENDING, on, each);
}

bool comes_of_a_fight(const Survey *survey) {
    const Forecast *forecast = &survey->forecast;
    if (!forecast->has_subject || !reference_is_creature(forecast->subject)) return false;
    if (survey->on & (ON_BLOCKS | ON_BLOCKED)) return true;
    bool only_in_combat = forecast->cue->damage == COMBAT_DAMAGE ||
                          !(survey->position->footprint.causes & ON_DAMAGES);
    return only_in_combat &&
           (survey->on == ON_DAMAGED ||
            (survey->on == ON_DAMAGES && (forecast->subject.role == ARB_MAGIC_DEFENDING ||
                                          !(test_sorts(forecast->cue->other) & SORT_PLAYER))));
}

Toll *survey_toll(Survey *survey) {
    const Forecast *forecast = &survey->forecast;
    if (comes_of_a_fight(survey)) return &survey_prospect(survey, forecast->subject)->of_fight;
    bool of_death = forecast->has_subject && reference_is_creature(forecast->subject) &&
                    survey->on & (ON_DIES | ON_LEAVES | ON_SACRIFICED);
    return of_death ? &survey_prospect(survey, forecast->subject)->of_death : &survey->found->toll;
}

void survey_life(Survey *survey, arb_magic_role role, int64_t amount, bool gains) {
    if (gains)
        amount = most_after_replacement(&survey->found->outlook, ON_GAINS_LIFE, (Reference){role},
                                        amount);
    survey_cause_on_side(survey, role, gains ? ON_GAINS_LIFE : ON_LOSES_LIFE, 1);
    survey->reached.amount = most_of(survey->reached.amount, amount);
    amount = clamped_product(most_of(amount, 0), survey->times);
    toll_add(survey_toll(survey),
             &(Toll){.gain = gains && role == ARB_MAGIC_DEFENDING ? amount : 0,
                     .attacker_loss = !gains && role == ARB_MAGIC_ATTACKING ? amount : 0});
}

uint64_t keywords_at_most(const Survey *survey, const Permanent *permanent) {
    bool may_change = survey->found->outlook.varying & ASPECT_KEYWORDS;
    return permanent->keywords | (may_change ? permanent->own->keywords | survey->granted : 0);
}

void survey_check_granted(void *data, const Permanent *traits) {
    Survey *survey = data;
    for (const Ability *ability = traits->abilities; ability; ability = ability->next)
        survey->found->is_bounded &=
            ability_effect_is_unread(ability) || !ability_may_matter(survey->position, ability);
    survey->found->is_bounded &= !(traits->bushido | traits->rampage | traits->flanking) &&
                                 !(traits->rules & RULE_CANT_LOSE);
}
