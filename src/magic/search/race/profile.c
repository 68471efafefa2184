#include "magic/search/race/profile.h"

#include "magic/model/worth.h"
#include "magic/rules/declare/restrictions.h"
#include "magic/rules/declare/special_requirements.h"

enum { SIZE_CAP = 15, DAMAGE_CAP = 1000 };

static int64_t damage_of(const Permanent *creature) {
    const Potential *potential = &creature->potential;
    int64_t power = least_of(most_of(creature_power(creature), 0), DAMAGE_CAP);
    int64_t poison =
        power * permanent_can(creature, CAN_DAMAGE_AS_POISON) + (power ? potential->poison : 0);
    return least_of(most_of(power, 2 * poison) * potential_strikes(potential), DAMAGE_CAP);
}

Profile profile_of(const Permanent *creature, bool ever_attacks) {
    Profile profile = {ever_attacks ? (int32_t)damage_of(creature) : 0, default_worth(creature),
                       (int32_t)attacker_least_blockers(creature)};
    if (!permanent_is_creature(creature)) return profile;
    Combatant combatant = combatant_of(creature, 0, 1);
    int64_t power = least_of(most_of(combatant.power, 0), SIZE_CAP),
            toughness = least_of(combatant.toughness, SIZE_CAP),
            damage = least_of(profile.damage, 2 * SIZE_CAP);
    bool is_evasive = evasion_obstacle(&combatant, &(Permanent){.power = 2}, 0) != NULL;
    bool may_block = !block_obstacle(creature);
    const int64_t parts[PROFILE_PARTS] = {
        8,
        2 * power,
        2 * toughness,
        2 * damage,
        4 * damage * is_evasive,
        4 * damage * (profile.least_blockers > 1),
        4 * damage * permanent_can(creature, CAN_DAMAGE_PAST_BLOCKERS),
        4 * damage * !creature_taps_to_attack(creature),
        4 * power * permanent_can(creature, CAN_GAIN_LIFE),
        4 * power * can_strike_first(creature),
        16 * permanent_can(creature, CAN_DESTROY),
        32 * permanent_can(creature, CAN_SURVIVE_DAMAGE) +
            16 * permanent_can(creature, CAN_RETURN | CAN_PREVENT_DAMAGE),
        16 * !ever_attacks,
        8 * may_block,
        2 * toughness * may_block,
        2 * power * may_block};
    for (size_t at = 0; at < PROFILE_PARTS; at++) profile.parts[at] = (int16_t)parts[at];
    return profile;
}
