#include "magic/model/permanent.h"

#include "core/numbers.h"

/* creature_compare reads the bytes before `blocks`, so there must be no padding among them. */
_Static_assert(offsetof(Permanent, blocks) == (9 + 2 * ARB_MAGIC_TYPE_WORDS) * sizeof(uint64_t) +
                                                  26 * sizeof(int32_t) + 2 * sizeof(void *),
               "a creature has no padding");

uint32_t permanent_qualities(const Permanent *permanent) {
    uint32_t colours = creature_colours(permanent);
    uint32_t qualities = (permanent->qualities & ~(uint32_t)ARB_MAGIC_COLOURS) | colours;
    qualities |=
        ARB_MAGIC_EVERYTHING | (permanent_is_creature(permanent) ? ARB_MAGIC_CREATURES : 0);
    if (colours == 0) return qualities | ARB_MAGIC_COLOURLESS;
    bool several = (colours & (colours - 1)) != 0;
    return qualities | (several ? ARB_MAGIC_MULTICOLOURED : ARB_MAGIC_MONOCOLOURED);
}

bool creature_protected_from(const Permanent *creature, const Permanent *source) {
    if (creature->protection & permanent_qualities(source)) return true;
    /* A changeling has every creature type (702.73a). */
    uint64_t extra_types = creature_has(source, ARB_MAGIC_CHANGELING) ? UINT64_MAX : 0;
    uint64_t shared = 0;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        shared |= creature->protection_types[word] & (source->types[word] | extra_types);
    return shared != 0;
}

uint32_t permanent_lands(const Permanent *permanent) {
    enum { BASIC_TYPES = 2 * ARB_MAGIC_FOREST - 1, SNOW_SHIFT = 5 };
    uint32_t qualities = permanent->qualities, lands = permanent->land_types;
    if (!(qualities & ARB_MAGIC_LAND)) return 0;
    if (qualities & ARB_MAGIC_SNOW)
        lands |= ARB_MAGIC_SNOW_LAND | (lands & BASIC_TYPES) << SNOW_SHIFT;
    if (qualities & ARB_MAGIC_LEGENDARY) lands |= ARB_MAGIC_LEGENDARY_LAND;
    if (qualities & ARB_MAGIC_ARTIFACT) lands |= ARB_MAGIC_ARTIFACT_LAND;
    return lands & BASIC_TYPES ? lands : lands | ARB_MAGIC_NONBASIC_LAND;
}

bool counter_is_modelled(const char *name) {
    return !strcmp(name, "+1/+1") || !strcmp(name, "-1/-1") || !strcmp(name, "shield");
}

/* New -1/-1 counters cancel no others until state-based actions are checked (704.5q). */
int64_t permanent_counters(const Permanent *permanent, const char *name) {
    int64_t before = permanent->counters + permanent->withered, count = 0;
    if (!name || !strcmp(name, "+1/+1")) count += most_of(before, 0);
    if (!name || !strcmp(name, "-1/-1")) count += most_of(-before, 0) + permanent->withered;
    if (!name || !strcmp(name, "shield")) count += permanent->shields;
    for (const Mark *mark = permanent->marks; mark < permanent->marks + MARK_KINDS; mark++)
        if (mark->count > 0 && (!name || !strcmp(name, mark->name))) count += mark->count;
    return count;
}

static bool add_mark(Permanent *permanent, const char *name, int64_t count) {
    Mark *found = NULL;
    for (Mark *mark = permanent->marks + MARK_KINDS; mark-- > permanent->marks;) {
        if (mark->count > 0 && !strcmp(mark->name, name)) {
            found = mark;
            break;
        }
        if (mark->count == 0) found = mark;
    }
    if (found) *found = (Mark){name, amount_clamp(found->count + count)};
    return found != NULL;
}

bool permanent_add_counters(Permanent *permanent, const char *name, int64_t count) {
    count = most_of(count, -permanent_counters(permanent, name));
    if (count == 0) return true;
    if (!counter_is_modelled(name)) return add_mark(permanent, name, count);
    if (*name == 's') {
        permanent->shields = (int32_t)amount_clamp(permanent->shields + count);
    } else {
        permanent->counters = amount_clamp(permanent->counters + (*name == '+' ? count : -count));
        if (*name == '-' && count > 0) permanent->withered += count;
    }
    return true;
}

bool permanents_are_alike(const Permanent *one, const Permanent *other) {
    for (const Mark *mark = one->marks; mark < one->marks + MARK_KINDS; mark++)
        if (mark->count > 0 && permanent_counters(other, mark->name) != mark->count) return false;
    return creature_compare(one, other) == 0 && one->was_damaged == other->was_damaged &&
           one->fate == other->fate && one->regenerations == other->regenerations &&
           one->bearer.number == other->bearer.number && one->bearer.role == other->bearer.role &&
           permanent_counters(one, NULL) == permanent_counters(other, NULL);
}

int creature_compare(const Permanent *one, const Permanent *other) {
    return memcmp(one, other, offsetof(Permanent, blocks));
}

static arb_status check_amounts(const Permanent *creature, Refusal *error) {
    int64_t signs = creature->shields | creature->damage | creature->commander_damage |
                    creature->worth | creature->toxic | creature->poisonous | creature->bushido |
                    creature->rampage | creature->afflict | creature->absorb | creature->flanking |
                    creature->exalted | creature->battle_cry;
    if (signs < 0)
        return REFUSE(error, ARB_ILLEGAL, "negative-amount",
                      "only its power and counters can be below 0");
    if (creature->qualities >= ARB_MAGIC_COLOURLESS)
        return REFUSE(error, ARB_ILLEGAL, "quality-only-for-protection",
                      "its qualities hold one that is only for protection");
    return ARB_OK;
}

arb_status creature_check(const Permanent *creature, Refusal *error) {
    TRY(check_amounts(creature, error));
    int64_t toughness = creature_toughness(creature);
    if (creature->kinds & KIND_NONCREATURE) return ARB_OK;
    if (toughness < 1 && creature->counters)
        return REFUSE(error, ARB_ILLEGAL, "no-toughness-with-counters",
                      "toughness must be 1 or more, not {toughness} with its counters", toughness);
    if (toughness < 1)
        return REFUSE(error, ARB_ILLEGAL, "no-toughness",
                      "toughness must be 1 or more, not {toughness}", toughness);
    if (creature->damage >= toughness && !creature_has(creature, ARB_MAGIC_INDESTRUCTIBLE))
        return REFUSE(error, ARB_ILLEGAL, "already-dead",
                      "with {damage} damage and toughness {toughness} it is already dead (704.5g)",
                      creature->damage, toughness);
    if (creature->commander_damage >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
        return REFUSE(error, ARB_ILLEGAL, "commander-already-lethal",
                      "after {damage} commander damage the game is already over (903.10a)",
                      creature->commander_damage);
    return ARB_OK;
}

void refusal_in_creature(Refusal *error, arb_magic_role role, size_t number, const char *name) {
    refusal_mark_word(error, "side", role_player(role));
    refusal_mark_number(error, "creature", number);
    if (name) {
        refusal_prefix(error, "%s %zu (%s)", role_noun(role), number, name);
    } else {
        refusal_prefix(error, "%s %zu", role_noun(role), number);
    }
}
