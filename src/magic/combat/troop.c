#include "magic/combat/troop.h"

bool troop_has_lethal_damage(const Troop *troop) {
    return troop->touched || troop->marked + troop->wounds >= troop->toughness - troop->withering;
}

bool troop_doomed(const Troop *troop) {
    if (troop->toughness <= troop->withering) return true;
    return troop_has_lethal_damage(troop) && !troop_has(troop, ARB_MAGIC_INDESTRUCTIBLE);
}

int64_t troop_kill_cost(const Troop *target, const Troop *source) {
    if (troop_doomed(target)) return 0;
    if (target->shields > 0 || troop_protected_from(target, source)) return NEVER;
    int64_t toughness = target->toughness - target->withering, absorb = target->creature->absorb;
    if (troop_has(target, ARB_MAGIC_INDESTRUCTIBLE))
        return creature_withers(source->creature) ? toughness + absorb : NEVER;
    if (troop_has(source, ARB_MAGIC_DEATHTOUCH)) return 1 + absorb;
    return toughness - target->marked - target->wounds + absorb;
}

int64_t troop_damage_owed(const Troop *troop) {
    return troop->covered ? 0 : most_of(0, troop->toughness - troop->marked - troop->assigned);
}

int64_t troop_lethal_cost(const Troop *target, const Troop *source) {
    int64_t owed = troop_damage_owed(target);
    return troop_has(source, ARB_MAGIC_DEATHTOUCH) ? least_of(owed, 1) : owed;
}

int64_t troop_past_absorb(const Troop *target, const Troop *source, int64_t amount) {
    if (troop_protected_from(target, source)) return 0;
    return most_of(0, amount - target->creature->absorb);
}

int64_t troop_damage_dealt(const Troop *target, const Troop *source, int64_t amount) {
    return target->shields > 0 ? 0 : troop_past_absorb(target, source, amount);
}

/* It dies with the counters that it had before any could cancel (704.3). */
Return troop_return(const Troop *troop, bool withered) {
    const Creature *creature = troop->creature;
    if (!creature_can_return(creature) || creature_is(creature, ARB_MAGIC_TOKEN))
        return (Return){0};
    bool undying = creature_has(creature, ARB_MAGIC_UNDYING) && creature->toughness >= 0;
    if (undying && troop->counters <= 0) return (Return){.undying = true};
    if (!creature_has(creature, ARB_MAGIC_PERSIST) || troop->counters < 0 || withered)
        return (Return){0};
    if (creature->toughness > 1) return (Return){.persist = true};
    return (Return){.persist_fails = true, .undying = undying};
}

int64_t troop_loss(const Troop *troop, bool withered) {
    Return back = troop_return(troop, withered);
    return creature_loss(troop->creature, back.persist || back.undying);
}
