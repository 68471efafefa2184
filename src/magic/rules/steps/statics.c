#include "magic/rules/steps/statics.h"

#include "magic/rules/text/evaluate.h"
#include "magic/rules/text/layers.h"

static void tell_size(Combat *combat, Reference creature) {
    const Permanent *permanent = position_permanent(combat->position, creature);
    Event event = event_of(EVENT_SIZE, creature);
    event.amount = creature_power(permanent);
    event.toughness = (int32_t)amount_clamp(creature_toughness(permanent));
    if (creature.number < FIRST_NONCREATURE && permanent_is_present(permanent))
        combat_record(combat, event);
}

static void apply_and_tell(Combat *combat) {
    Position before = {0}, *position = combat->position;
    bool copied = position_copy(position, &before, NULL) == ARB_OK;
    combat->trace->out_of_memory |= !copied || !layers_apply(position);
    for (Reference at = {0}; copied && position_next(position, &at);) {
        const Permanent *was = position_permanent(&before, at),
                        *is = position_permanent(position, at);
        if (was->power != is->power || was->toughness != is->toughness) tell_size(combat, at);
    }
    position_free(&before);
}

void layers_refresh(Combat *combat) {
    Position *position = combat->position;
    uint32_t always = ASPECT_KEYWORDS | ASPECT_TYPES | ASPECT_CREATURES | ASPECT_NONCREATURES;
    bool due = combat->changed & (position->relevance.statics.reads | always);
    combat->changed = 0;
    if (!due || position_is_plain(position)) return;
    combat->work += (1 + position->holding_count) * (player_permanent_count(&position->players[0]) +
                                                     player_permanent_count(&position->players[1]));
    if (combat->tells) {
        apply_and_tell(combat);
    } else {
        combat->trace->out_of_memory |= !layers_apply(position);
    }
}

static bool is_at_work(const Position *position, const Holding *holding) {
    Scope scope = {position, holding->holder};
    if (holding->ability->kind != ABILITY_STATIC || !holding->is_active) return false;
    for (Cursor cursor = {0}; noun_next(&scope, holding->ability->noun, &cursor);) {
        scope.affected = cursor.member;
        if (condition_holds(&scope, holding->ability->condition)) return true;
    }
    return false;
}

void layers_tell(Combat *combat) {
    const Position *position = combat->position;
    const Holding *told = NULL;
    for (size_t at = 0; at < position->holding_count; at++) {
        const Holding *holding = &position->holdings[at];
        if (!is_at_work(position, holding) ||
            (told && told->ability->text.at == holding->ability->text.at &&
             references_match(told->holder, holding->holder)))
            continue;
        Event event = event_of(EVENT_APPLIES, holding->holder);
        event.ability = holding->ability;
        combat_record(combat, event);
        told = holding;
    }
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        if (permanent->power != permanent->own->power ||
            permanent->toughness != permanent->own->toughness)
            tell_size(combat, at);
    }
}
