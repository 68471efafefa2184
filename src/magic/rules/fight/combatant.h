/* Creatures in a fight, and what damage does to them (120, 704). */
#ifndef MAGIC_RULES_FIGHT_COMBATANT_H
#define MAGIC_RULES_FIGHT_COMBATANT_H

#include "core/numbers.h"
#include "magic/model/permanent.h"
#include "magic/model/score.h"

/* Equal creatures to which the same has happened. Attackers are always one to a combatant. */
typedef struct {
    const Permanent *creature;
    int64_t power, toughness, marked;
    int64_t counters, to_player;
    int64_t assigned, wounds, withering; /* in this step: assigned, and dealt in either form */
    uint32_t first, count;               /* its places in Fight.numbers */
    int32_t shields;
    bool has_deathtouch_assigned; /* assigned deathtouch damage in this step, which counts as lethal
                                   */
    bool has_deathtouch_dealt;    /* dealt it */
    bool shield_hit;              /* in this step */
    bool dead;
    bool has_protection; /* it has protection from something */
} Combatant;

static inline bool combatant_has(const Combatant *combatant, arb_magic_keyword keyword) {
    return creature_has(combatant->creature, keyword);
}

static inline bool creature_withers(const Permanent *creature) {
    return creature_has(creature, ARB_MAGIC_WITHER) || creature_has(creature, ARB_MAGIC_INFECT);
}

static inline bool creature_strikes_first(const Permanent *creature) {
    return creature_has(creature, ARB_MAGIC_FIRST_STRIKE) ||
           creature_has(creature, ARB_MAGIC_DOUBLE_STRIKE);
}

static inline bool creature_strikes_last(const Permanent *creature) {
    return !creature_has(creature, ARB_MAGIC_FIRST_STRIKE) ||
           creature_has(creature, ARB_MAGIC_DOUBLE_STRIKE);
}

static inline bool creature_can_return(const Permanent *creature) {
    return creature_has(creature, ARB_MAGIC_PERSIST) || creature_has(creature, ARB_MAGIC_UNDYING);
}

static inline int64_t creature_loss(const Permanent *creature, bool returns) {
    return returns ? ((int64_t)creature->worth + 1) / 2 : creature->worth;
}

/* A card that goes back to its owner's hand counts as one that returns does. */
static inline int64_t creature_loss_by(const Permanent *creature, arb_magic_fate fate, Zone zone) {
    return creature_loss(creature, fate == ARB_MAGIC_RETURNS ||
                                       ((zone == ZONE_HAND || zone == ZONE_HAND_LATER) &&
                                        !creature_is(creature, ARB_MAGIC_TOKEN)));
}

static inline Combatant combatant_of(const Permanent *creature, uint32_t first, uint32_t count) {
    return (Combatant){.creature = creature,
                       .power = creature_power(creature),
                       .toughness = creature_toughness(creature),
                       .marked = creature->damage,
                       .counters = creature->counters,
                       .first = first,
                       .count = count,
                       .shields = creature->shields,
                       .has_protection = creature_has_protection(creature)};
}

static inline bool combatant_protected_from(const Combatant *target, const Combatant *source) {
    return target->has_protection && creature_protected_from(target->creature, source->creature);
}

/* Whether the step's damage so far would kill it, were it not indestructible. */
bool combatant_has_lethal_damage(const Combatant *combatant);

/* What is still to be assigned to it before anyone may trample, deathtouch aside. */
int64_t combatant_damage_owed(const Combatant *combatant);

/* How much of `amount` gets past protection and absorb. */
int64_t combatant_past_absorb(const Combatant *target, const Combatant *source, int64_t amount);

/* Whether the step's damage so far will kill it. */
bool combatant_doomed(const Combatant *combatant);

/* What the source must assign to kill the target in this step, or NEVER. */
int64_t combatant_kill_cost(const Combatant *target, const Combatant *source);

/* What the source must assign to the target before it may trample (702.19b). */
int64_t combatant_lethal_cost(const Combatant *target, const Combatant *source);

/* How much of `amount` is dealt, after prevention. */
int64_t combatant_damage_dealt(const Combatant *target, const Combatant *source, int64_t amount);

/* What its death would cost its owner, with or without new -1/-1 counters. */
int64_t combatant_loss(const Combatant *combatant, bool withered);

typedef struct {
    bool persist, persist_fails, undying;
} Return;

/* How it would come back from that death. */
Return combatant_return(const Combatant *combatant, bool withered);

/* How the state-based actions treat it after the step's damage: it dies by the kind of event that
 * is set, or is saved by EVENT_INDESTRUCTIBLE. False when nothing happens to it. */
bool combatant_check_state(const Combatant *combatant, EventKind *kind);

/* Each adds events that are like `event` in all but their kind and amount: of the death of one
 * creature, and of its assigning `event.amount` to another. */
void trace_death(Trace *trace, Event event, Return back);
void trace_damage(Trace *trace, Event event, const Combatant *source, const Combatant *target);

#endif
