#include "magic/rules/fight/combatant.h"

bool combatant_has_lethal_damage(const Combatant *combatant) {
    return combatant->has_deathtouch_dealt ||
           combatant->marked + combatant->wounds >= combatant->toughness - combatant->withering;
}

bool combatant_doomed(const Combatant *combatant) {
    if (combatant->toughness <= combatant->withering) return true;
    return combatant_has_lethal_damage(combatant) &&
           !combatant_has(combatant, ARB_MAGIC_INDESTRUCTIBLE);
}

int64_t combatant_kill_cost(const Combatant *target, const Combatant *source) {
    if (combatant_doomed(target)) return 0;
    if (target->shields > 0 || combatant_protected_from(target, source)) return NEVER;
    int64_t toughness = target->toughness - target->withering, absorb = target->creature->absorb;
    if (combatant_has(target, ARB_MAGIC_INDESTRUCTIBLE))
        return creature_withers(source->creature) ? toughness + absorb : NEVER;
    if (combatant_has(source, ARB_MAGIC_DEATHTOUCH)) return 1 + absorb;
    return toughness - target->marked - target->wounds + absorb;
}

int64_t combatant_damage_owed(const Combatant *combatant) {
    return combatant->has_deathtouch_assigned
               ? 0
               : most_of(0, combatant->toughness - combatant->marked - combatant->assigned);
}

int64_t combatant_lethal_cost(const Combatant *target, const Combatant *source) {
    int64_t owed = combatant_damage_owed(target);
    return combatant_has(source, ARB_MAGIC_DEATHTOUCH) ? least_of(owed, 1) : owed;
}

int64_t combatant_past_absorb(const Combatant *target, const Combatant *source, int64_t amount) {
    if (combatant_protected_from(target, source)) return 0;
    return most_of(0, amount - target->creature->absorb);
}

int64_t combatant_damage_dealt(const Combatant *target, const Combatant *source, int64_t amount) {
    return target->shields > 0 ? 0 : combatant_past_absorb(target, source, amount);
}

/* It dies with the counters that it had before any could cancel (704.3). */
Return combatant_return(const Combatant *combatant, bool withered) {
    const Permanent *creature = combatant->creature;
    if (!creature_can_return(creature) || creature_is(creature, ARB_MAGIC_TOKEN))
        return (Return){0};
    bool undying = creature_has(creature, ARB_MAGIC_UNDYING) && creature->toughness >= 0;
    if (undying && combatant->counters <= 0) return (Return){.undying = true};
    if (!creature_has(creature, ARB_MAGIC_PERSIST) || combatant->counters < 0 || withered)
        return (Return){0};
    if (creature->toughness > 1) return (Return){.persist = true};
    return (Return){.persist_fails = true, .undying = undying};
}

int64_t combatant_loss(const Combatant *combatant, bool withered) {
    Return back = combatant_return(combatant, withered);
    return creature_loss(combatant->creature, back.persist || back.undying);
}

bool combatant_check_state(const Combatant *combatant, EventKind *kind) {
    int64_t toughness = combatant->toughness - combatant->withering;
    *kind = toughness <= 0                                       ? EVENT_NO_TOUGHNESS
            : combatant_has(combatant, ARB_MAGIC_INDESTRUCTIBLE) ? EVENT_INDESTRUCTIBLE
            : combatant->marked + combatant->wounds >= toughness ? EVENT_LETHAL_DAMAGE
                                                                 : EVENT_DEATHTOUCH;
    return toughness <= 0 || combatant_has_lethal_damage(combatant);
}

static void trace_as(Trace *trace, Event event, EventKind kind, int64_t amount) {
    event.kind = kind;
    event.amount = amount;
    trace_add(trace, event);
}

void trace_death(Trace *trace, Event event, Return back) {
    trace_add(trace, event);
    if (back.persist) trace_as(trace, event, EVENT_PERSIST, 0);
    if (back.persist_fails) trace_as(trace, event, EVENT_PERSIST_FAILS, 0);
    if (back.undying) trace_as(trace, event, EVENT_UNDYING, 0);
}

void trace_damage(Trace *trace, Event event, const Combatant *source, const Combatant *target) {
    int64_t past = combatant_past_absorb(target, source, event.amount);
    EventKind stopped = combatant_protected_from(target, source) ? EVENT_PROTECTION : EVENT_ABSORB;
    EventKind dealt = creature_withers(source->creature) ? EVENT_WITHER : EVENT_DAMAGE;
    if (past < event.amount) trace_as(trace, event, stopped, event.amount - past);
    if (past == 0) return;
    trace_as(trace, event, target->shields > 0 ? EVENT_SHIELD : dealt, past);
    event.target = 0;
    if (target->shields == 0 && combatant_has(source, ARB_MAGIC_LIFELINK))
        trace_as(trace, event, EVENT_LIFELINK, past);
}
