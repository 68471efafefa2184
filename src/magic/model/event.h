/* What happens in a combat. A position changes only by events, and the story is told from them. */
#ifndef MAGIC_MODEL_EVENT_H
#define MAGIC_MODEL_EVENT_H

#include "arbitro/magic_combat.h"
#include "magic/model/role.h"

/* Within a step, in the order in which they happen. */
typedef enum {
    EVENT_ATTACKS,
    EVENT_BLOCKS, /* the target */

    /* The creature's size changes by `amount`. */
    EVENT_EXALTED,
    EVENT_BATTLE_CRY,
    EVENT_BUSHIDO,
    EVENT_RAMPAGE,
    EVENT_FLANKING,

    EVENT_AFFLICT,

    /* It deals `amount` to the target: as damage, -1/-1 counters or poison counters. */
    EVENT_DAMAGE,
    EVENT_WITHER,
    EVENT_TRAMPLE,
    EVENT_INFECT,

    /* `amount` of its damage to the target is prevented. */
    EVENT_PROTECTION,
    EVENT_ABSORB,
    EVENT_SHIELD,

    EVENT_NO_BLOCKER_LEFT, /* so it deals no damage */
    EVENT_SHIELD_SPENT,
    EVENT_LIFELINK,
    EVENT_TOXIC,
    EVENT_INDESTRUCTIBLE, /* saves it */

    /* It dies. */
    EVENT_LETHAL_DAMAGE,
    EVENT_DEATHTOUCH,
    EVENT_NO_TOUGHNESS,
    EVENT_SACRIFICED,

    EVENT_PERSIST,
    EVENT_PERSIST_FAILS, /* it comes back with no toughness, and dies again */
    EVENT_UNDYING,
    EVENT_POISONOUS,

    /* The player loses. `amount` is the life, the poison, or the creature's commander damage. */
    EVENT_LOSES_BY_LIFE,
    EVENT_LOSES_BY_POISON,
    EVENT_LOSES_BY_COMMANDER,

    /* Only rules text brings these about. First, a permanent leaves the battlefield. */
    EVENT_DESTROYED,
    EVENT_GIVEN_UP,  /* sacrificed */
    EVENT_FALLS_OFF, /* an Aura, with nothing that it may enchant */
    EVENT_EXILED,
    EVENT_BOUNCED,

    EVENT_RETURNS,
    EVENT_CREATED,
    EVENT_TAPS,
    EVENT_UNTAPS,
    EVENT_CREWS, /* the target */
    EVENT_LEAVES_COMBAT,
    EVENT_UNATTACHED,
    EVENT_COUNTERS,   /* it gets `amount` of the kind `counter` */
    EVENT_GAINS_LIFE, /* the player does */
    EVENT_LOSES_LIFE,
    EVENT_POISONED,
    EVENT_REGENERATES,

    /* These only tell of something. */
    EVENT_APPLIES,  /* the permanent's static `ability` */
    EVENT_SIZE,     /* it is now `amount`/`toughness` */
    EVENT_TRIGGERS, /* the permanent's `ability` resolves */
    EVENT_TARGETS,
    EVENT_FIZZLES,  /* for want of a legal target */
    EVENT_DECLINES, /* the player does */
    EVENT_MODIFIED, /* its power changes by `amount`, and its toughness by `toughness` */
    EVENT_CHANGED,  /* by `change` */
    EVENT_DRAWS,
    EVENT_REPLACED, /* by the permanent's `ability`, so that what happens is now `amount` */
    EVENT_UMBRA_ARMOR,
    EVENT_GUARDED, /* it will regenerate; or if `amount` is below 0, it can't */
    /* A play: of the permanent's `ability`, with `amount` as its X and `toughness` as its mode. Its
     * targets follow, and then what is paid. */
    EVENT_CASTS,
    EVENT_ACTIVATES,
    EVENT_AIMS,
    EVENT_RESOLVES /* a spell does */
} EventKind;

typedef struct {
    arb_magic_phase phase;
    EventKind kind;
    arb_magic_role role;
    uint32_t creature; /* its number; 0 when the event is the player's */
    uint32_t target;   /* a number on the other side; 0 for that side's player, or for none */
    uint32_t number;   /* from 1, in the order of the combat; 0 until it has happened */
    bool by_ability;   /* it is part of a triggered ability's effect */
    bool at_ally;      /* the target is on the same side */
    bool at_beginning; /* of combat, though the phase is that of the attackers */
    bool responds;     /* of a play: the stack was not empty */
    int32_t toughness;
    int64_t amount;
    union {
        const struct Ability *ability;
        const struct Change *change;
        const char *counter;
    };
} Event;

static inline Reference event_subject(const Event *event) {
    return (Reference){event->role, event->creature};
}

static inline Reference event_target(const Event *event) {
    return (Reference){event->at_ally ? event->role : role_other(event->role), event->target};
}

/* Starts as all zeros. */
typedef struct {
    Event *events;
    size_t count, capacity;
    bool out_of_memory;
} Trace;

void trace_add(Trace *trace, Event event);

static inline bool event_is_death(const Event *event) {
    return event->kind >= EVENT_LETHAL_DAMAGE && event->kind <= EVENT_SACRIFICED;
}

static inline bool event_is_play(const Event *event) {
    return event->kind == EVENT_CASTS || event->kind == EVENT_ACTIVATES;
}

static inline bool event_is_leaving(const Event *event) {
    return event_is_death(event) ||
           (event->kind >= EVENT_DESTROYED && event->kind <= EVENT_BOUNCED);
}

#endif
