/* Plain questions about creatures. */
#ifndef MAGIC_MODEL_PERMANENT_H
#define MAGIC_MODEL_PERMANENT_H

#include "arbitro/magic_board.h"
#include "core/error.h"

typedef arb_magic_creature Creature;
typedef arb_magic_board Board;

static inline bool creature_has(const Creature *creature, arb_magic_keyword keyword) {
    return (creature->keywords & ARB_MAGIC_BIT(keyword)) != 0;
}

static inline bool creature_is(const Creature *creature, enum arb_magic_state state) {
    return (creature->states & (uint32_t)state) != 0;
}

static inline int64_t creature_power(const Creature *creature) {
    return (int64_t)creature->power + creature->counters;
}

static inline int64_t creature_toughness(const Creature *creature) {
    return (int64_t)creature->toughness + creature->counters;
}

/* Devoid makes it colourless (702.114a). */
static inline uint32_t creature_colours(const Creature *creature) {
    return creature_has(creature, ARB_MAGIC_DEVOID) ? 0 : creature->qualities & ARB_MAGIC_COLOURS;
}

/* Whether the creature has protection from any quality or type of the source (702.16). */
bool creature_protected_from(const Creature *creature, const Creature *source);

/* Orders creatures by all that the rules and the score see of them, which leaves out `blocks`,
 * `name` and `unmodelled`. Creatures that give 0 are interchangeable. */
int creature_compare(const Creature *one, const Creature *other);

/* Refuses a number out of range, and a creature that would already have died. */
arb_status creature_check(const Creature *creature, arb_error *error);

static inline bool magic_is_role(arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING || role == ARB_MAGIC_DEFENDING;
}

/* "attacker" or "blocker". */
static inline const char *magic_role_noun(arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING ? "attacker" : "blocker";
}

#endif
