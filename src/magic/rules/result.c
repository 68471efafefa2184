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
