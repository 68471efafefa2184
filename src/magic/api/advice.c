#include "magic/api/advice.h"

#include <stdlib.h>

/* A released board has no abilities, and so its combats have no later kinds of event. */
_Static_assert((int)EVENT_LOSES_BY_COMMANDER == (int)ARB_MAGIC_EVENT_LOSES_BY_COMMANDER,
               "the kinds of event begin with the released ones");

AdviceOptions options_import(const arb_magic_options *options) {
    if (!options) return (AdviceOptions){0};
    return (AdviceOptions){
        (int32_t)most_of(options->keep_life, 0), options->next, options->safe,
        options->turns_ahead > 0,
        (uint32_t)(options->turns_ahead < UINT32_MAX ? options->turns_ahead : UINT32_MAX)};
}

arb_status result_export(const Position *position, const Result *from, arb_magic_result *to,
                         Refusal *error) {
    *to = (arb_magic_result){
        from->score, from->loss, from->proven, {from->life[0], from->life[1]}, from->poison};
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        size_t count = position->players[role].creature_count;
        to->creatures[role] = calloc(count + 1, sizeof(arb_magic_aftermath));
        if (!to->creatures[role]) return REFUSE_MEMORY(error);
        for (size_t at = 0; at < count; at++) {
            Aftermath after = from->creatures[role][at];
            to->creatures[role][at] = (arb_magic_aftermath){
                after.fate, after.shields, after.counters, after.damage, after.player_damage};
        }
    }
    if (from->event_count == 0) return ARB_OK;
    to->events = malloc(from->event_count * sizeof *to->events);
    if (!to->events) return REFUSE_MEMORY(error);
    for (const Event *event = from->events; event < from->events + from->event_count; event++)
        to->events[to->event_count++] =
            (arb_magic_event){event->phase,  (arb_magic_event_kind)event->kind,
                              event->role,   event->creature,
                              event->target, event->amount};
    return ARB_OK;
}

arb_magic_race_verdict verdict_export(Verdict verdict) {
    return (arb_magic_race_verdict){verdict.is_decided ? verdict.winner + 1U : 0, verdict.turns};
}

arb_status choice_export(const Position *position, Choice *from, arb_magic_choice *to,
                         Refusal *error) {
    *to = (arb_magic_choice){from->attacks, from->blocks, .swing = from->swing, .chance = -1};
    from->attacks = NULL;
    from->blocks = NULL;
    if (from->prospects.is_known) {
        to->chance = from->prospects.chance;
        to->verdict = verdict_export(from->prospects.verdict);
    }
    return result_export(position, &from->result, &to->result, error);
}

arb_status advice_export(const Position *position, Advice *from, arb_magic_advice *to,
                         Refusal *error) {
    *to = (arb_magic_advice){calloc(from->count + 1, sizeof(arb_magic_choice)),
                             0,
                             from->proven,
                             from->bound,
                             from->certain_loss,
                             from->certain_amount,
                             from->nodes};
    if (!to->choices) return REFUSE_MEMORY(error);
    for (Choice *choice = from->choices; choice < from->choices + from->count; choice++) {
        TRY(choice_export(position, choice, &to->choices[to->count++], error));
        choice_free(choice);
    }
    return ARB_OK;
}
