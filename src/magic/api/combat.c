/* The functions of arbitro/magic_combat.h. */
#include "magic/api/convert.h"
#include "magic/search/best_attack.h"
#include "magic/search/best_blocks.h"

#include <stdlib.h>

/* A released board has no abilities, and so its combats have no later kinds of event. */
_Static_assert((int)EVENT_LOSES_BY_COMMANDER == (int)ARB_MAGIC_EVENT_LOSES_BY_COMMANDER,
               "the kinds of event begin with the released ones");

int arb_magic_score_compare(arb_magic_score one, arb_magic_score other) {
    return score_compare(one, other);
}

static AdviceOptions options_import(const arb_magic_options *options) {
    if (!options) return (AdviceOptions){0};
    return (AdviceOptions){(int32_t)most_of(options->keep_life, 0), options->next, options->safe};
}

static arb_status result_export(const Position *position, const Result *from, arb_magic_result *to,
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

arb_status arb_magic_combat(const arb_magic_board *board, const arb_magic_options *options,
                            const arb_search *search, arb_magic_result *result, arb_error *error) {
    if (!result) return refuse_arguments("the result is NULL", error);
    *result = (arb_magic_result){0};
    Position position;
    Result played = {0};
    Refusal refusal;
    arb_status status = board_import(board, &position, &refusal);
    if (status == ARB_OK)
        status =
            referee_combat(&position, options_import(options).keep_life, search, &played, &refusal);
    if (status == ARB_OK) status = result_export(&position, &played, result, &refusal);
    result_free(&played);
    position_free(&position);
    return refusal_export(status, &refusal, error);
}

void arb_magic_result_free(arb_magic_result *result) {
    if (!result) return;
    free(result->creatures[0]);
    free(result->creatures[1]);
    free(result->events);
    *result = (arb_magic_result){0};
}

/* Uses up each choice as it goes, so that a long list is not held twice. */
static arb_status advice_export(const Position *position, Advice *from, arb_magic_advice *to,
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
        arb_magic_choice *released = &to->choices[to->count++];
        *released = (arb_magic_choice){choice->attacks, choice->blocks, .swing = choice->swing};
        choice->attacks = NULL;
        choice->blocks = NULL;
        TRY(result_export(position, &choice->result, &released->result, error));
        choice_free(choice);
    }
    return ARB_OK;
}

static arb_status advise(Solver *solve, const arb_magic_board *board,
                         const arb_magic_options *options, const arb_search *search,
                         arb_magic_advice *advice, arb_error *error) {
    if (!advice) return refuse_arguments("the advice is NULL", error);
    *advice = (arb_magic_advice){0};
    AdviceOptions imported = options_import(options);
    Position position;
    Advice found = {0};
    Refusal refusal;
    arb_status status = board_import(board, &position, &refusal);
    if (status == ARB_OK) status = solve(&position, &imported, search, &found, &refusal);
    if (status == ARB_OK) status = advice_export(&position, &found, advice, &refusal);
    advice_free(&found);
    position_free(&position);
    return refusal_export(status, &refusal, error);
}

arb_status arb_magic_block(const arb_magic_board *board, const arb_magic_options *options,
                           const arb_search *search, arb_magic_advice *advice, arb_error *error) {
    return advise(best_blocks, board, options, search, advice, error);
}

arb_status arb_magic_attack(const arb_magic_board *board, const arb_magic_options *options,
                            const arb_search *search, arb_magic_advice *advice, arb_error *error) {
    return advise(best_attack, board, options, search, advice, error);
}

void arb_magic_advice_free(arb_magic_advice *advice) {
    if (!advice) return;
    for (arb_magic_choice *choice = advice->choices; advice->count > 0; advice->count--, choice++) {
        free(choice->attacks);
        free(choice->blocks);
        arb_magic_result_free(&choice->result);
    }
    free(advice->choices);
    *advice = (arb_magic_advice){0};
}
