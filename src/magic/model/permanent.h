/* A permanent, and plain questions about creatures. */
#ifndef MAGIC_MODEL_PERMANENT_H
#define MAGIC_MODEL_PERMANENT_H

#include "core/refusal.h"
#include "magic/model/ability.h"
#include "magic/model/capability.h"
#include "magic/model/event.h"
#include "magic/model/kinds.h"

/* States beyond those of arb_magic_state. A Vehicle counts among the creatures, but can fight only
 * while it is crewed (301.7). */
enum {
    STATE_VEHICLE = ARB_MAGIC_HOME << 1,
    STATE_CREWED = ARB_MAGIC_HOME << 2,

    /* Only rules text looks at these. */
    STATE_FACE_DOWN = ARB_MAGIC_HOME << 3,
    STATE_SADDLED = ARB_MAGIC_HOME << 4,
    STATE_MONSTROUS = ARB_MAGIC_HOME << 5,
    STATE_RENOWNED = ARB_MAGIC_HOME << 6,
    STATE_SOLVED = ARB_MAGIC_HOME << 7,
    LAST_TYPED_STATE = STATE_SOLVED,

    STATE_MADE = ARB_MAGIC_HOME << 8,       /* a token, in this combat */
    STATE_FLEETING = ARB_MAGIC_HOME << 9,   /* and it will be gone before the next */
    STATE_ATTACKING = ARB_MAGIC_HOME << 10, /* only in an Action: how it enters */

    /* A card in a hand is kept among the other permanents, as one that is not on the battlefield.
     */
    STATE_IN_HAND = ARB_MAGIC_HOME << 11,
    STATE_PLAYED = ARB_MAGIC_HOME << 12, /* from there, in this combat */
    STATE_INSTANT = ARB_MAGIC_HOME << 13,
    STATE_SUPPOSED = ARB_MAGIC_HOME << 14 /* it is only asked about */
};

/* What rules text can say of a permanent or a player, besides the keywords of the table. */
enum {
    RULE_HEXPROOF = 1 << 0,
    RULE_SHROUD = 1 << 1,
    RULE_WARD = 1 << 2, /* for mana, which is never paid */
    RULE_WARD_OTHER = 1 << 3,
    RULES_OF_TARGETING = 2 * RULE_WARD_OTHER - 1,
    RULE_UMBRA_ARMOR = 1 << 4,
    RULE_UNSACRIFICEABLE = 1 << 5,
    RULE_STAYS_TAPPED = 1 << 6,
    RULE_IGNORES_DEFENDER = 1 << 7,
    RULE_NOT_ATTACKING_ALONE = 1 << 8,
    RULE_NOT_BLOCKING_ALONE = 1 << 9,
    RULE_DAMAGE_BY_TOUGHNESS = 1 << 10,
    RULE_DAMAGE_AS_UNBLOCKED = 1 << 11, /* if its controller likes */
    RULE_NO_COMBAT_DAMAGE = 1 << 12,
    RULE_NO_PREVENTION = 1 << 13,      /* of the damage that it deals */
    RULE_NO_ENTERS_TRIGGERS = 1 << 14, /* when it enters */
    RULE_CANT_LOSE = 1 << 15,
    RULE_STAYS_ATTACHED = 1 << 16, /* though it gives protection from itself (702.16n) */
    RULE_NO_COMBAT_PREVENTION = 1 << 17,
    RULE_NO_ACTIVATION = 1 << 18,
    RULE_COUNT = 19,
    RULES_OF_PREVENTION = RULE_NO_PREVENTION | RULE_NO_COMBAT_PREVENTION
};

enum { ANY_NUMBER_OF_BLOCKS = ARB_MAGIC_SIDE_LIMIT, MARK_KINDS = 2 };

/* Counters of a kind that the rules give no meaning, such as quest counters. */
typedef struct {
    const char *name;
    int64_t count;
} Mark;

/* Where a permanent has gone. With the last two it died, and was then moved on. */
typedef enum { ZONE_GRAVEYARD, ZONE_EXILE, ZONE_HAND, ZONE_EXILE_LATER, ZONE_HAND_LATER } Zone;

static inline bool zone_is_after_death(Zone zone) {
    return zone != ZONE_EXILE && zone != ZONE_HAND;
}

/* A flat value. The fields that it shares with arb_magic_creature mean the same. */
typedef struct Permanent {
    /* Its traits, as they are with every continuous effect applied. */
    uint64_t keywords;
    uint64_t types[ARB_MAGIC_TYPE_WORDS], protection_types[ARB_MAGIC_TYPE_WORDS];
    uint64_t kinds;
    uint64_t bars, barred;    /* it may not block an attacker whose `bars` meet its `barred` */
    int32_t power, toughness; /* before counters and modifiers */
    int32_t toxic, poisonous, bushido, rampage, afflict, absorb;
    int32_t flanking, exalted, battle_cry;
    uint32_t qualities, protection, landwalk;
    uint32_t land_types; /* arb_magic_land: the basic types, Desert and nonbasic */
    uint32_t rules;
    uint16_t more_blocks;                   /* that it can make, beyond one */
    uint16_t least_blockers, most_blockers; /* or 0 */
    uint16_t attack_cost, block_cost;       /* in mana */
    uint16_t crew_bonus;
    uint32_t must_block; /* the number of an attacker that it must block, or 0 */

    /* Its status. */
    int64_t counters, damage, commander_damage;
    int64_t power_change, toughness_change; /* by all its modifiers */
    int32_t shields, worth;
    uint32_t states, band;
    uint32_t link; /* 0, or a number that makes it equal to no other, as when it is equipped */
    uint16_t chosen_colours, chosen_type; /* "as this enters, choose"; the type is counted from 1 */
    const Ability *abilities;             /* its own */
    const struct Permanent *own; /* its traits with no effect applied; NULL in a plain position */

    /* creature_compare leaves out the rest. */
    uint32_t blocks;
    int32_t extra_worth; /* beyond that of its size and keywords; set only for a race */
    uint32_t timestamp;  /* of when it last entered or left the battlefield (400.7) */
    const char *name;
    const char *unmodelled;          /* its text, when that is more than its traits can hold */
    const struct Permanent *printed; /* its card, or NULL */
    const char *cost;                /* NULL when it is not known */
    Potential potential;             /* set when it joins a position */
    Mark marks[MARK_KINDS];
    Reference bearer;                     /* what it is attached to, unless the number is 0 */
    uint32_t copies;                      /* beyond one: lands of one kind are kept together */
    uint32_t dead_copies;                 /* of those, in this combat */
    int32_t known_power, known_toughness; /* when effects were last applied, or when it left */
    bool is_changed;                      /* its traits may differ from its own */
    bool follows_size;                    /* one was typed, and changes as the card's would */
    int32_t size_offsets[2];              /* the typed power and toughness, less the card's */
    bool lacks_size;                      /* its card's is such as *, and none was typed */

    /* What this turn's combat has done to it. */
    bool blocked, removed; /* from combat (506.4) */
    arb_magic_fate fate;
    Zone zone; /* that it has gone to, if its fate is ARB_MAGIC_DIES */
    int64_t player_damage;
    bool was_damaged, struck_first;
    int32_t regenerations; /* that are waiting; below 0 if it can't be regenerated */

    /* Since state-based actions were last checked. */
    bool damaged, deathtouched;
    int64_t withered;
} Permanent;

enum { TRAITS_SIZE = offsetof(Permanent, counters) };

static inline int traits_compare(const Permanent *one, const Permanent *other) {
    return memcmp(one, other, TRAITS_SIZE);
}

/* As it would be with no static ability applied. */
static inline Permanent permanent_as_typed(const Permanent *permanent) {
    Permanent typed = *permanent;
    if (permanent->own) memcpy(&typed, permanent->own, TRAITS_SIZE);
    return typed;
}

/* In a plain position, what only rules text looks at must not tell equal creatures apart. */
static inline void permanent_forget_text(Permanent *permanent) {
    permanent->rules &= RULE_STAYS_TAPPED;
    permanent->kinds &= KIND_NONCREATURE | KIND_ANIMATED;
}

/* Whether its card's text gives its size (604.3), or at least how that changes. */
static inline bool permanent_takes_defined_size(const Permanent *permanent) {
    return permanent->lacks_size || permanent->follows_size;
}

static inline bool permanent_is_present(const Permanent *permanent) {
    return permanent->fate != ARB_MAGIC_DIES;
}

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
    return creature_is(creature, STATE_VEHICLE) && !creature_is(creature, STATE_CREWED) &&
           !(creature->kinds & KIND_ANIMATED);
}

static inline bool permanent_is_creature(const Permanent *permanent) {
    return !(permanent->kinds & KIND_NONCREATURE) && !creature_lacks_crew(permanent);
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

/* As arb_magic_quality, with those that follow from its own. */
uint32_t permanent_qualities(const Permanent *permanent);

/* The kinds of land that it is, as arb_magic_land. */
uint32_t permanent_lands(const Permanent *permanent);

/* Whether the rules give that kind of counter a meaning: "+1/+1", "-1/-1" or "shield". */
bool counter_is_modelled(const char *name);

/* Of one kind, or of all if `name` is NULL. */
int64_t permanent_counters(const Permanent *permanent, const char *name);

/* Adds counters or, below 0, removes them. False when it already has MARK_KINDS other kinds. */
bool permanent_add_counters(Permanent *permanent, const char *name, int64_t count);

/* Whether rules text, too, could not tell them apart before a combat. */
bool permanents_are_alike(const Permanent *one, const Permanent *other);

/* Orders creatures by all that the rules and the score see of them before a combat. Creatures that
 * give 0 are interchangeable. */
int creature_compare(const Permanent *one, const Permanent *other);

/* Refuses a number out of range, and a creature that would already have died. */
arb_status creature_check(const Permanent *creature, Refusal *error);

/* Places a refusal at "attacker 2", or with a name at "attacker 2 (Serra Angel)". */
void refusal_in_creature(Refusal *error, arb_magic_role role, size_t number, const char *name);

#endif
