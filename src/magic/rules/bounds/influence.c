#include "magic/rules/bounds/influence.h"

#include <stdlib.h>

const Influence any_influence = {{-AMOUNT_LIMIT, AMOUNT_LIMIT},
                                 {-AMOUNT_LIMIT, AMOUNT_LIMIT},
                                 0,
                                 0,
                                 UINT64_MAX,
                                 UINT64_MAX,
                                 UINT32_MAX,
                                 true,
                                 true,
                                 true};

static void range_add(Range *sum, Range more) {
    *sum = (Range){clamped_sum(sum->low, more.low), clamped_sum(sum->high, more.high)};
}

void influence_add(Influence *sum, const Influence *more) {
    range_add(&sum->power, more->power);
    range_add(&sum->toughness, more->toughness);
    sum->damage = clamped_sum(sum->damage, more->damage);
    sum->early_damage = clamped_sum(sum->early_damage, more->early_damage);
    sum->gained |= more->gained;
    sum->lost |= more->lost;
    sum->rules |= more->rules;
    sum->is_taken |= more->is_taken;
    sum->is_stopped |= more->is_stopped;
    sum->is_spared |= more->is_spared;
}

void toll_add(Toll *sum, const Toll *more) {
    *sum = (Toll){clamped_sum(sum->material, more->material), clamped_sum(sum->gain, more->gain),
                  clamped_sum(sum->attacker_loss, more->attacker_loss),
                  clamped_sum(sum->early_targets, more->early_targets),
                  clamped_sum(sum->late_targets, more->late_targets)};
}

/* What comes after the last damage can only finish off what that has hurt. */
Influence as_of_its_time(Influence influence, bool is_early) {
    if (is_early) return influence;
    return (Influence){.toughness = {influence.toughness.low, 0},
                       .damage = influence.damage,
                       .lost = influence.lost & ARB_MAGIC_BIT(ARB_MAGIC_INDESTRUCTIBLE),
                       .is_taken = influence.is_taken,
                       .is_spared = influence.is_spared};
}

static bool may_replace(const Outlook *outlook, const Holding *holding, Happenings on,
                        Reference subject, const Reference *other) {
    Forecast forecast = {outlook, holding->holder};
    for (const Cue *cue = holding->ability->kind == ABILITY_REPLACEMENT ? holding->ability->cues
                                                                        : NULL;
         cue; cue = cue->next)
        if (cue->on & on && forecast_test(&forecast, cue->subject, subject) != SURELY_NOT &&
            (!other || forecast_test(&forecast, cue->other, *other) != SURELY_NOT))
            return true;
    return false;
}

/* Adding before multiplying gives the most. */
int64_t most_after_replacement(const Outlook *outlook, Happenings on, Reference subject,
                               int64_t amount) {
    const Position *position = outlook->position;
    int64_t factor = 1;
    for (size_t at = 0;
         position->relevance.replaced_cues & on && amount > 0 && at < position->holding_count;
         at++) {
        const Holding *holding = &position->holdings[at];
        if (holding->ability->replacement < REPLACE_MULTIPLY ||
            !may_replace(outlook, holding, on, subject, NULL))
            continue;
        int64_t by = most_of(
            0,
            forecast_amount(&(Forecast){outlook, holding->holder}, holding->ability->amount).high);
        if (holding->ability->replacement == REPLACE_MULTIPLY) factor = clamped_product(factor, by);
        if (holding->ability->replacement != REPLACE_MULTIPLY) amount = clamped_sum(amount, by);
    }
    return clamped_product(amount, factor);
}

bool may_be_lessened(const Outlook *outlook, Happenings on, Reference subject, Reference other) {
    const Position *position = outlook->position;
    for (size_t at = 0; position->relevance.replaced_cues & on && at < position->holding_count;
         at++)
        if (position->holdings[at].ability->replacement < REPLACE_MULTIPLY &&
            may_replace(outlook, &position->holdings[at], on, subject, &other))
            return true;
    return false;
}

void influences_free(Influences *influences) {
    free(influences->prospects[0]);
    free(influences->prospects[1]);
    free(influences->pairs);
}
