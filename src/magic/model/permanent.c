#include "magic/model/permanent.h"

#include <inttypes.h>

/* creature_compare reads the bytes before `blocks`, so there must be no padding among them. */
_Static_assert(offsetof(Creature, blocks) ==
                   (1 + 2 * ARB_MAGIC_TYPE_WORDS) * sizeof(uint64_t) + 21 * sizeof(int32_t),
               "a creature has no padding");

static uint32_t all_qualities(const Creature *creature) {
    uint32_t colours = creature_colours(creature);
    uint32_t qualities = (creature->qualities & ~(uint32_t)ARB_MAGIC_COLOURS) | colours;
    qualities |= ARB_MAGIC_CREATURES | ARB_MAGIC_EVERYTHING;
    if (colours == 0) return qualities | ARB_MAGIC_COLOURLESS;
    bool several = (colours & (colours - 1)) != 0;
    return qualities | (several ? ARB_MAGIC_MULTICOLOURED : ARB_MAGIC_MONOCOLOURED);
}

bool creature_protected_from(const Creature *creature, const Creature *source) {
    if (creature->protection & all_qualities(source)) return true;
    /* A changeling has every creature type (702.73a). */
    uint64_t extra_types = creature_has(source, ARB_MAGIC_CHANGELING) ? UINT64_MAX : 0;
    uint64_t shared = 0;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        shared |= creature->protection_types[word] & (source->types[word] | extra_types);
    return shared != 0;
}

int creature_compare(const Creature *one, const Creature *other) {
    return memcmp(one, other, offsetof(Creature, blocks));
}

static arb_status check_amounts(const Creature *creature, arb_error *error) {
    int32_t signs = creature->shields | creature->damage | creature->commander_damage |
                    creature->worth | creature->toxic | creature->poisonous | creature->bushido |
                    creature->rampage | creature->afflict | creature->absorb | creature->flanking |
                    creature->exalted | creature->battle_cry;
    if (signs < 0) return FAIL(error, ARB_ILLEGAL, "only its power and counters can be below 0");
    if (creature->qualities >= ARB_MAGIC_COLOURLESS)
        return FAIL(error, ARB_ILLEGAL, "its qualities hold one that is only for protection");
    return ARB_OK;
}

arb_status creature_check(const Creature *creature, arb_error *error) {
    TRY(check_amounts(creature, error));
    int64_t toughness = creature_toughness(creature);
    if (toughness < 1)
        return FAIL(error, ARB_ILLEGAL, "toughness must be 1 or more, not %" PRId64 "%s", toughness,
                    creature->counters ? " with its counters" : "");
    if (creature->damage >= toughness && !creature_has(creature, ARB_MAGIC_INDESTRUCTIBLE))
        return FAIL(error, ARB_ILLEGAL,
                    "with %" PRId32 " damage and toughness %" PRId64 " it is already dead (704.5g)",
                    creature->damage, toughness);
    if (creature->commander_damage >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
        return FAIL(error, ARB_ILLEGAL,
                    "after %" PRId32 " commander damage the game is already over (903.10a)",
                    creature->commander_damage);
    return ARB_OK;
}
