/* What a keyword can do to a combat. Each declares this once, and the searches of a plain position
 * take their bounds from the declarations alone. */
#ifndef MAGIC_MODEL_CAPABILITY_H
#define MAGIC_MODEL_CAPABILITY_H

#include "arbitro/core.h"

/* N is the keyword's number, or the number of its copies. */
enum {
    CAN_DO_NOTHING = 1 << 0, /* in this combat, beyond being a characteristic */

    /* Declarations. */
    CAN_RESTRICT = 1 << 1,             /* or lift a restriction on who attacks or blocks */
    CAN_REQUIRE_ATTACKING = 1 << 2,    /* of itself */
    CAN_REQUIRE_BLOCKING = 1 << 3,     /* of itself */
    CAN_REQUIRE_BLOCKERS = 1 << 4,     /* for itself */
    CAN_HELP_OTHER_ATTACKERS = 1 << 5, /* by attacking, before blocks are declared */
    CAN_HELP_LONE_ATTACKER = 1 << 6,   /* from anywhere, likewise */

    /* Adding damage. */
    CAN_GROW = 1 << 7,             /* by +N/+N, when it blocks or is blocked */
    CAN_GROW_PER_BLOCKER = 1 << 8, /* by +N/+N for each */
    CAN_SHRINK_BLOCKERS = 1 << 9,
    CAN_STRIKE_FIRST = 1 << 10, /* in place of striking last */
    CAN_STRIKE_TWICE = 1 << 11,
    CAN_DAMAGE_PAST_BLOCKERS = 1 << 12,
    CAN_DESTROY = 1 << 13, /* with any damage */
    CAN_DAMAGE_AS_COUNTERS = 1 << 14,
    CAN_DAMAGE_AS_POISON = 1 << 15, /* in place of life */
    CAN_POISON = 1 << 16,           /* N more, each time that it damages the player */
    CAN_TAKE_LIFE = 1 << 17,        /* N of the defender's, before damage */

    /* Gaining life, and living. */
    CAN_GAIN_LIFE = 1 << 18,      /* as much as the damage that it deals */
    CAN_PREVENT_DAMAGE = 1 << 19, /* to itself */
    CAN_SURVIVE_DAMAGE = 1 << 20, /* however much, unless it is dealt as counters */
    CAN_RETURN = 1 << 21,         /* after it dies, outside the combat */
    CAN_DIE_AFTER_COMBAT = 1 << 22,
    CAN_DIVIDE_DAMAGE = 1 << 23, /* in place of the other player */

    CAN_EVADE_BY_POWER = 1 << 24, /* the smaller it is, the fewer may block it */

    CAN_TRIGGER = 1 << 25 /* it acts only as an Ability, and so not in a plain position */
};

typedef uint32_t Capabilities;

/* All the keywords of one permanent together. */
typedef struct {
    Capabilities can;
    int64_t growth, growth_per_blocker, poison, life_loss; /* the sums of N */
} Potential;

static inline void potential_add(Potential *potential, Capabilities declared, int64_t amount) {
    potential->can |= declared;
    if (declared & CAN_GROW) potential->growth += amount;
    if (declared & CAN_GROW_PER_BLOCKER) potential->growth_per_blocker += amount;
    if (declared & CAN_POISON) potential->poison += amount;
    if (declared & CAN_TAKE_LIFE) potential->life_loss += amount;
}

static inline int64_t potential_strikes(const Potential *potential) {
    return potential->can & CAN_STRIKE_TWICE ? 2 : 1;
}

#endif
