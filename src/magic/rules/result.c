#include "magic/rules/result.h"

#include "magic/model/check.h"
#include "magic/rules/fight/combatant.h"

#include <assert.h>
#include <stdlib.h>

arb_status result_read(Combat *combat, Result *result, Refusal *error) {
    const Player *players = combat->position->players;
    if (combat->trace->out_of_memory) return REFUSE_MEMORY(error);
    assert(position_ok(combat->position) && combat->happened == combat->trace->count);
    *result = (Result){combat_score(combat),
                       combat->loss,
                       !combat->inexact,
                       .poison = players[ARB_MAGIC_DEFENDING].poison,
                       .attacker_poison = players[ARB_MAGIC_ATTACKING].poison,
                       .events = combat->trace->events,
                       .event_count = combat->trace->count};
    result->is_past_a_limit = combat->position->is_past_a_limit;
    *combat->trace = (Trace){0};
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        result->life[role] = players[role].life;
        result->creatures[role] = malloc((players[role].creature_count + 1) * sizeof(Aftermath));
        if (!result->creatures[role]) return REFUSE_MEMORY(error);
        for (size_t at = 0; at < players[role].creature_count; at++) {
            const Permanent *creature = &players[role].creatures[at];
            result->creatures[role][at] =
                (Aftermath){creature->fate,   creature->shields,       creature->counters,
                            creature->damage, creature->player_damage, creature->zone};
        }
    }
    return ARB_OK;
}

arb_status result_keep_cast(Result *result, const Position *start, const Position *end,
                            Refusal *error) {
    Position *cast = result->cast = calloc(1, sizeof *cast);
    if (!cast) return REFUSE_MEMORY(error);
    TRY(position_copy(start, cast, error));
    for (Reference at = {0}; position_next(end, &at);) {
        const Permanent *token = position_permanent(end, at);
        if (!creature_is(token, STATE_MADE)) continue;
        TRY(at.number < FIRST_NONCREATURE ? position_add(cast, at.role, token, 1, error)
                                          : position_add_noncreature(cast, at.role, token, error));
    }
    return ARB_OK;
}

void result_free(Result *result) {
    for (size_t role = 0; role < PLAYER_COUNT; role++) free(result->creatures[role]);
    free(result->events);
    if (result->cast) position_free(result->cast);
    free(result->cast);
    *result = (Result){0};
}

Losses result_losses(const Position *position, const Result *result, arb_magic_role role) {
    Losses losses = {0};
    position = result_cast(position, result);
    for (size_t at = 0; at < position->players[role].creature_count; at++) {
        Aftermath after = result->creatures[role][at];
        if (after.fate == ARB_MAGIC_SURVIVES) continue;
        losses.count++;
        losses.worth +=
            creature_loss_by(&position->players[role].creatures[at], after.fate, after.zone);
    }
    return losses;
}

bool result_has_token_attack(const Position *start, const Result *result) {
    for (size_t at = 0; at < result->event_count; at++)
        if (result->events[at].kind == EVENT_ATTACKS &&
            result->events[at].creature > start->players[ARB_MAGIC_ATTACKING].creature_count)
            return true;
    return false;
}

static void read_play(const Permanent *source, const Event *event, Play *play) {
    const Ability *trick = event->ability;
    uint32_t number = trick_number(source, trick);
    bool is_only_one = number == 1 && trick_number(source, NULL) <= 2;
    *play = (Play){.step = event->phase,
                   .responds = event->responds,
                   .source = event_subject(event),
                   .ability = is_only_one || trick->kind == ABILITY_OF_HAND ? 0 : number,
                   .mode = trick->modes->next ? (uint32_t)event->toughness : 0,
                   .x = trick->cost->x_count ? (int32_t)event->amount : -1};
}

const Event *result_next_play(const Position *start, const Result *result, size_t *at, Play *play) {
    while (*at < result->event_count && !event_is_play(&result->events[*at])) ++*at;
    if (*at == result->event_count) return NULL;
    const Event *told = &result->events[(*at)++];
    read_play(position_permanent(result_cast(start, result), event_subject(told)), told, play);
    for (; *at < result->event_count && result->events[*at].kind == EVENT_AIMS; ++*at)
        play->targets[play->target_count++] = event_target(&result->events[*at]);
    for (; *at < result->event_count && result->events[*at].by_ability; ++*at) {
        const Event *paid = &result->events[*at];
        if ((event_is_leaving(paid) || paid->kind == EVENT_TAPS) &&
            !references_match(event_subject(paid), play->source))
            play->payment = event_subject(paid);
    }
    return told;
}
