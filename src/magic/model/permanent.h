/* A permanent, and plain questions about creatures. */
#ifndef MAGIC_MODEL_PERMANENT_H
#define MAGIC_MODEL_PERMANENT_H

#include "core/refusal.h"
#include "magic/model/ability.h"

/* States beyond those of arb_magic_state. A Vehicle counts among the creatures, but can fight only
 * while it is crewed (301.7). */
enum { STATE_VEHICLE = ARB_MAGIC_HOME << 1, STATE_CREWED = ARB_MAGIC_HOME << 2 };

/* A flat value. The fields that it shares with arb_magic_creature mean the same. */
typedef struct {
    uint64_t keywords;
    uint64_t types[ARB_MAGIC_TYPE_WORDS], protection_types[ARB_MAGIC_TYPE_WORDS];
    int64_t counters, damage, commander_damage;
    int64_t power_change, toughness_change; /* by all its modifiers */
    int32_t power, toughness;               /* its own: before counters and modifiers */
    int32_t shields, worth;
    int32_t toxic, poisonous, bushido, rampage, afflict, absorb;
    int32_t flanking, exalted, battle_cry;
    uint32_t qualities, protection, landwalk, states, band;
    const Ability *abilities;
    uint32_t land_types; /* arb_magic_land: the basic types, Desert and nonbasic */
    uint32_t link; /* 0, or a number of its own once a modifier ties it to another permanent */

    /* creature_compare leaves out the rest. */
    uint32_t blocks;
    uint32_t timestamp; /* of when it last entered or left the battlefield (400.7) */
    const char *name, *unmodelled;
    Potential potential; /* set when it joins a position */

    /* What this turn's combat has done to it. */
    arb_magic_fate fate;
    bool blocked, removed; /* from combat (506.4) */
    int64_t player_damage;

    /* Since state-based actions were last checked. */
    bool damaged, deathtouched;
    int64_t withered;
} Permanent;

static inline bool permanent_can(const Permanent *permanent, Capabilities capabilities) {
    return (permanent->potential.can & capabilities) != 0;
}

static inline bool can_strike_first(const Permanent *creature) {
    return permanent_can(creature, CAN_STRIKE_FIRST | CAN_STRIKE_TWICE);
}

static inline bool can_strike_last(const Permanent *creature) {
    return !permanent_can(creature, CAN_STRIKE_FIRST) || permanent_can(creature, CAN_STRIKE_TWICE);
}

static inline bool creature_has(const Permanent *creature, arb_magic_keyword keyword) {
    return (creature->keywords & ARB_MAGIC_BIT(keyword)) != 0;
}

static inline bool creature_is(const Permanent *creature, uint32_t state) {
    return (creature->states & state) != 0;
}

static inline bool creature_lacks_crew(const Permanent *creature) {
    return creature_is(creature, STATE_VEHICLE) && !creature_is(creature, STATE_CREWED);
}

static inline int64_t creature_power(const Permanent *creature) {
    return creature->power + creature->counters + creature->power_change;
}

static inline int64_t creature_toughness(const Permanent *creature) {
    return creature->toughness + creature->counters + creature->toughness_change;
}

/* Of the attacking player's creatures, whether it is in the attack. */
static inline bool creature_attacks(const Permanent *creature) {
    return !creature_is(creature, ARB_MAGIC_HOME) && !creature->removed;
}

static inline bool creature_taps_to_attack(const Permanent *creature) {
    return !creature_has(creature, ARB_MAGIC_VIGILANCE);
}

/* Of the defending player's. */
static inline bool creature_blocks(const Permanent *creature) {
    return creature->blocks != 0 && !creature->removed;
}

/* After it has died, by undying or else by persist (702.93a, 702.79a). */
static inline void creature_come_back(Permanent *creature, bool undying) {
    creature->fate = ARB_MAGIC_RETURNS;
    creature->counters = undying ? 1 : -1;
    creature->damage = creature->shields = 0;
    creature->states = (creature->states & ~(uint32_t)ARB_MAGIC_TAPPED) | ARB_MAGIC_SUMMONING_SICK;
}

/* Devoid makes it colourless (702.114a). */
static inline uint32_t creature_colours(const Permanent *creature) {
    return creature_has(creature, ARB_MAGIC_DEVOID) ? 0 : creature->qualities & ARB_MAGIC_COLOURS;
}

static inline bool creature_has_protection(const Permanent *creature) {
    uint64_t any = creature->protection;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        any |= creature->protection_types[word];
    return any != 0;
}

/* Whether the creature has protection from any quality or type of the source (702.16). */
bool creature_protected_from(const Permanent *creature, const Permanent *source);

/* The kinds of land that it is, as arb_magic_land. */
uint32_t permanent_lands(const Permanent *permanent);

/* Orders creatures by all that the rules and the score see of them before a combat. Creatures that
 * give 0 are interchangeable. */
int creature_compare(const Permanent *one, const Permanent *other);

/* Refuses a number out of range, and a creature that would already have died. */
arb_status creature_check(const Permanent *creature, Refusal *error);

/* Places a refusal at "attacker 2", or with a name at "attacker 2 (Serra Angel)". */
void refusal_in_creature(Refusal *error, arb_magic_role role, size_t number, const char *name);

#endif
