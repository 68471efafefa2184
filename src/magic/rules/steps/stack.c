#include "magic/rules/steps/stack.h"

#include "core/list.h"
#include "magic/rules/fight/combatant.h"

#include <stdlib.h>

enum { RESOLUTION_LIMIT = 10000 }; /* in one step, after which they are taken to loop */

void stack_start(Stack *stack, const Position *position) {
    stack->size = stack->count = stack->checked = stack->ordered = 0;
    stack->checked_at = position->clock;
}

void stack_free(Stack *stack) { free(stack->triggers); }

/* Adds the events, which are applied only when every creature has been checked. */
static bool check_creature(Combat *combat, Reference reference) {
    Permanent *creature = position_permanent(combat->position, reference);
    Combatant combatant = combatant_of(creature, 0, 1);
    combatant.has_deathtouch_dealt = creature->deathtouched;
    combatant.counters += creature->withered;
    bool withered = creature->withered > 0, damaged = creature->damaged;
    creature->damaged = creature->deathtouched = false;
    creature->withered = 0;
    Event event = {combat->phase, .role = reference.role, .creature = reference.number};
    if (creature->fate == ARB_MAGIC_DIES || !combatant_check_state(&combatant, &event.kind))
        return false;
    if (event_is_death(&event)) {
        trace_death(combat->trace, event, combatant_return(&combatant, withered));
    } else if (damaged) {
        trace_add(combat->trace, event);
    }
    return event_is_death(&event);
}

static void push(Stack *stack, Combat *combat, Trigger trigger) {
    Trigger *triggers =
        list_reserve(stack->triggers, &stack->capacity, stack->count + 1, sizeof trigger);
    combat->trace->out_of_memory |= !triggers;
    if (!triggers) return;
    stack->triggers = triggers;
    triggers[stack->count++] = trigger;
}

/* One that has just died still sees what happened as it did (603.10a). */
static void note_triggers_of(Stack *stack, Combat *combat, Reference source) {
    const Permanent *permanent = position_permanent(combat->position, source);
    if (permanent->fate == ARB_MAGIC_DIES && permanent->timestamp <= stack->checked_at) return;
    for (const Ability *ability = permanent->abilities; ability; ability = ability->next) {
        for (size_t at = stack->checked; at < combat->happened; at++) {
            Trigger trigger = {ability, source, combat->trace->events[at]};
            if (ability->effect->triggers(combat, &trigger)) push(stack, combat, trigger);
        }
    }
}

static void note_triggers(Stack *stack, Combat *combat) {
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        const Player *player = &combat->position->players[role];
        for (size_t at = 0; at < player_permanent_count(player); at++)
            note_triggers_of(stack, combat, (Reference){role, player_number_at(player, at)});
    }
    stack->checked = combat->happened;
    stack->checked_at = combat->position->clock;
}

void state_based_actions(Stack *stack, Combat *combat) {
    for (bool died = true; died && !combat_is_over(combat) && !combat->trace->out_of_memory;) {
        died = false;
        note_triggers(stack, combat);
        for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++)
            for (uint32_t number = 1; number <= combat->position->players[role].creature_count;
                 number++)
                died |= check_creature(combat, (Reference){role, number});
        combat_apply_all(combat);
        note_triggers(stack, combat);
        combat_check_defender(combat);
    }
}

static void swap(Trigger *one, Trigger *other) {
    Trigger kept = *one;
    *one = *other;
    *other = kept;
}

static bool is_keyword_trigger(EventKind kind) {
    return (kind >= EVENT_EXALTED && kind <= EVENT_AFFLICT) ||
           (kind >= EVENT_SACRIFICED && kind <= EVENT_POISONOUS);
}

/* The keywords' triggers have resolved at once, and beside others that may be the wrong order. */
static void check_keyword_order(Stack *stack, Combat *combat) {
    for (; stack->ordered < combat->happened; stack->ordered++)
        combat->inexact |= stack->count > stack->size &&
                           is_keyword_trigger(combat->trace->events[stack->ordered].kind);
}

/* The active player's go on first, and each player orders its own (603.3b). */
static void put_on_stack(Stack *stack, Combat *combat) {
    check_keyword_order(stack, combat);
    Trigger *triggers = stack->triggers;
    size_t active_end = stack->size;
    for (size_t at = stack->size; at < stack->count; at++)
        if (triggers[at].source.role == ARB_MAGIC_ATTACKING)
            swap(&triggers[active_end++], &triggers[at]);
    for (size_t at = stack->size; at < stack->count; at++) {
        size_t end = at < active_end ? active_end : stack->count;
        swap(&triggers[at],
             &triggers[at + combat_choose(combat, triggers[at].source.role, end - at)]);
    }
    stack->size = stack->count;
}

static void resolve(Combat *combat, Trigger trigger) {
    const Effect *effect = trigger.ability->effect;
    combat->cause = trigger.event.number;
    combat_record(combat, (Event){.kind = EVENT_TRIGGERS,
                                  .role = trigger.source.role,
                                  .creature = trigger.source.number,
                                  .ability = effect->name});
    effect->resolve(combat, &trigger);
    combat->cause = 0;
}

void stack_resolve(Stack *stack, Combat *combat) {
    for (size_t resolved = 0; resolved < RESOLUTION_LIMIT; resolved++) {
        state_based_actions(stack, combat);
        if (combat_is_over(combat)) return;
        put_on_stack(stack, combat);
        if (stack->count == 0) return;
        stack->count = --stack->size;
        resolve(combat, stack->triggers[stack->size]);
    }
    combat->inexact = true;
    stack->size = stack->count = 0;
    stack->checked = combat->happened;
}
