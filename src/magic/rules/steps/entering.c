#include "magic/rules/steps/entering.h"

#include "magic/rules/steps/notice.h"
#include "magic/rules/steps/state_based.h"
#include "magic/rules/steps/statics.h"
#include "magic/rules/text/layers.h"

static void notice_entering(Combat *combat, Reference reference) {
    if (!(position_permanent(combat->position, reference)->rules & RULE_NO_ENTERS_TRIGGERS))
        notice(combat, (Happening){ON_ENTERS, reference, .amount = 1});
}

/* It was never declared as an attacker, so nothing triggers on that (508.4). */
static Permanent token_of(const Combat *combat, const Action *action, arb_magic_role role) {
    Permanent token = *action->token;
    bool attacks = action->flags & STATE_ATTACKING && role == ARB_MAGIC_ATTACKING;
    token.own = action->token;
    token.states |=
        (action->flags & ~(uint32_t)STATE_ATTACKING) | STATE_MADE | ARB_MAGIC_SUMMONING_SICK;
    if (role == ARB_MAGIC_ATTACKING && !(attacks && combat->position->players[role].has_attacked))
        token.states |= ARB_MAGIC_HOME;
    return token;
}

static bool add_token(Combat *combat, Permanent token, Reference *added) {
    Position *position = combat->position;
    const Player *player = &position->players[added->role];
    bool is_creature = !(token.kinds & KIND_NONCREATURE);
    token.timestamp = ++position->clock;
    added->number = (uint32_t)(is_creature ? player->creature_count + 1
                                           : player->other_count + FIRST_NONCREATURE);
    arb_status status = is_creature ? position_add(position, added->role, &token, 1, NULL)
                                    : position_add_noncreature(position, added->role, &token, NULL);
    return status == ARB_OK && holdings_add(position, *added);
}

void tokens_create(Combat *combat, Trigger *trigger, const Action *action, arb_magic_role role,
                   int64_t count) {
    Position *position = combat->position;
    if (creature_is(action->token, ARB_MAGIC_TOKEN))
        count = replacements_apply(combat, (Happening){ON_ENTERS, {role}, .amount = count}, true);
    int64_t room = TOKEN_LIMIT - (int64_t)player_permanent_count(&position->players[role]);
    position->is_past_a_limit |= count > room;
    count = least_of(count, room);
    if (count <= 0) return;
    Reference last = {role};
    trigger->first_made = position->clock + 1;
    for (int64_t made = 0; made < count; made++) {
        if (!add_token(combat, token_of(combat, action, role), &last)) {
            combat->trace->out_of_memory = true;
            return;
        }
        combat->has_made_tokens = true;
        combat_tell(combat, event_of(EVENT_CREATED, last));
    }
    trigger->last_made = position->clock;
    combat->changed |= ASPECT_CREATURES;
    layers_refresh(combat);
    for (uint32_t number = last.number - (uint32_t)count + 1; number <= last.number; number++)
        notice_entering(combat, (Reference){role, number});
}

void permanent_return(Combat *combat, Trigger *trigger, const Action *action, Reference card,
                      int64_t counters) {
    Position *position = combat->position;
    attachments_shed(combat, card);
    combat_record(combat, event_of(EVENT_RETURNS, card));
    Permanent *permanent = position_permanent(position, card);
    permanent->states |= action->flags;
    permanent->is_changed = true;
    if (action->name) {
        layers_refresh(combat);
        counters = replacements_apply(
            combat, (Happening){ON_COUNTERS, card, {card.role}, counters, action->name}, true);
        Event event = event_of(EVENT_COUNTERS, card);
        event.amount = counters;
        event.counter = action->name;
        combat_record(combat, event);
    }
    trigger->clock = position->clock;
    layers_refresh(combat);
    if (action->name && counters > 0)
        notice(combat, (Happening){ON_COUNTERS, card, {card.role}, counters, action->name});
    notice_entering(combat, card);
}
