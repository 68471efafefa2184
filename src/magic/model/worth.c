#include "magic/model/worth.h"

#include "magic/model/keywords.h"

/* In quarters of a point. */
enum {
    WORTH_OF_POWER = 4,
    WORTH_OF_TOUGHNESS = 3,
    WORTH_OF_CARD = 4, /* which a token lacks */
    WORTH_OF_SHIELD = 4,
    WORTH_OF_OTHER_TEXT = 4,
    WORTH_OF_COMMANDER = 8,
    QUARTERS = 4
};

/* Persist and undying are spent once the creature has the counter that they would give. */
static uint64_t spent_keywords(const Permanent *creature) {
    if (creature->counters == 0) return 0;
    return ARB_MAGIC_BIT(creature->counters > 0 ? ARB_MAGIC_UNDYING : ARB_MAGIC_PERSIST);
}

int32_t default_worth(const Permanent *creature) {
    Permanent rated = *creature;
    rated.power_change = rated.toughness_change = 0; /* which will wear off */
    rated.keywords &= ~spent_keywords(creature);
    if (creature_has(creature, ARB_MAGIC_DOUBLE_STRIKE))
        rated.keywords &= ~ARB_MAGIC_BIT(ARB_MAGIC_FIRST_STRIKE);

    int64_t power = creature_power(&rated) > 0 ? creature_power(&rated) : 0;
    int64_t quarters = WORTH_OF_POWER * power + WORTH_OF_TOUGHNESS * creature_toughness(&rated);
    for (const Keyword *row = magic_keywords; row < magic_keywords + magic_keyword_count; row++) {
        if (row->parameter == PARAMETER_NONE && !(rated.keywords >> row->slot & 1)) continue;
        int64_t amount = keyword_amount(row, &rated);
        if (amount > 0) quarters += amount * row->worth + power * row->worth_per_power;
    }
    quarters += WORTH_OF_SHIELD * (int64_t)creature->shields;
    if (!creature_is(creature, ARB_MAGIC_TOKEN)) quarters += WORTH_OF_CARD;
    if (creature_is(creature, ARB_MAGIC_COMMANDER)) quarters += WORTH_OF_COMMANDER;
    if (creature->unmodelled) quarters += WORTH_OF_OTHER_TEXT;

    int64_t worth = (quarters + QUARTERS / 2) / QUARTERS;
    return worth < 1 ? 1 : worth > INT32_MAX ? INT32_MAX : (int32_t)worth;
}

int32_t permanent_default_worth(const Permanent *creature) {
    Permanent typed = permanent_as_typed(creature);
    if (creature->kinds & KIND_NONCREATURE && typed.kinds & KIND_NONCREATURE) return 0;
    if (creature->lacks_size) {
        typed.power = creature->power;
        typed.toughness = creature->toughness;
    }
    return default_worth(&typed);
}

int32_t permanent_extra_worth(const Permanent *creature) {
    Permanent bare = *creature;
    bare.unmodelled = NULL;
    bare.states &= ~(uint32_t)ARB_MAGIC_COMMANDER;
    return creature->worth - permanent_default_worth(&bare);
}
