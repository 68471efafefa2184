#include "magic/rules/bounds/follow_statics.h"

#include "magic/model/footprint.h"
#include "magic/rules/bounds/of_action.h"
#include "magic/rules/text/evaluate.h"

/* The present size already has what the ability gives now. */
static void follow_static_on(Survey *survey, const Holding *holding, Reference creature,
                             bool is_early) {
    Forecast *forecast = &survey->forecast;
    const Ability *ability = holding->ability;
    const Permanent *permanent = position_permanent(survey->position, creature);
    Scope now = {survey->position, holding->holder, .affected = forecast->affected = creature};
    Truth applies = forecast_static(forecast, ability);
    bool applies_now = holding->is_active && noun_holds(&now, ability->noun, creature) &&
                       condition_holds(&now, ability->condition);
    for (const Change *change = ability->changes; change && applies != SURELY_NOT;
         change = change->next) {
        bool defines = change->kind == CHANGE_DEFINE_SIZE && applies == SURELY;
        if (change->kind == CHANGE_DEFINE_SIZE && !permanent_takes_defined_size(permanent))
            continue;
        Influence influence = {0};
        const Amount *amounts[] = {change->power, change->toughness};
        Range *ranges[] = {&influence.power, &influence.toughness};
        for (size_t at = 0; at < 2 && (defines || change->kind == CHANGE_SIZE); at++) {
            Range range = forecast_amount(forecast, amounts[at]);
            int64_t given = applies_now && amounts[at] ? amount_value(&now, amounts[at]) : 0;
            if (applies == PERHAPS) range = (Range){least_of(range.low, 0), most_of(range.high, 0)};
            *ranges[at] = (Range){least_of(range.low - given, 0), most_of(range.high - given, 0)};
        }
        if (!defines && change->kind != CHANGE_SIZE && (applies == PERHAPS || !change->traits))
            influence = influence_of_change(survey, change, true);
        survey->aimed_growth =
            clamped_sum(survey->aimed_growth,
                        is_early ? 0 : most_of(influence.power.high, influence.toughness.high));
        influence = as_of_its_time(influence, is_early);
        influence_add(&survey_prospect(survey, creature)->always, &influence);
    }
}

void follow_static(Survey *survey, const Holding *holding) {
    survey->forecast = (Forecast){&survey->found->outlook, holding->holder};
    bool is_early = survey->found->is_early || holding->ability->footprint.reads & ASPECT_COMBAT;
    if (static_is_steady(&survey->found->outlook, holding)) return;
    ability_each_traits(holding->ability, survey_check_granted, survey);
    for (Reference at = {0}; position_next(survey->position, &at);)
        if (reference_is_creature(at) &&
            permanent_is_present(position_permanent(survey->position, at)))
            follow_static_on(survey, holding, at, is_early);
}
