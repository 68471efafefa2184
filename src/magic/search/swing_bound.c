#include "magic/search/swing_bound.h"

#include "magic/rules/fight/combatant.h"

bool swing_is_monotone(const Position *position) {
    Capabilities mine = player_capabilities(&position->players[ARB_MAGIC_ATTACKING]);
    Capabilities theirs = player_capabilities(&position->players[ARB_MAGIC_DEFENDING]);
    /* A creature that has to fight can do its own side harm. */
    bool forced = (mine & CAN_REQUIRE_BLOCKING) || (theirs & CAN_REQUIRE_BLOCKERS) ||
                  (theirs & CAN_REQUIRE_ATTACKING &&
                   (mine & CAN_GAIN_LIFE || theirs & CAN_HELP_LONE_ATTACKER));
    /* A smaller attacker may slip past a blocker, or die before a lifelinker can hit it again. */
    bool resized =
        (mine & CAN_DAMAGE_AS_COUNTERS) || (theirs & (CAN_RETURN | CAN_HELP_LONE_ATTACKER));
    bool size_hurts = (theirs & CAN_EVADE_BY_POWER) || (mine & CAN_GAIN_LIFE);
    return fights_are_independent(mine | theirs) && !forced && !(resized && size_hurts);
}

void swing_assume_worst(Position *position) {
    Player *attacker = &position->players[ARB_MAGIC_ATTACKING],
           *defender = &position->players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < attacker->creature_count; at++)
        if (creature_attacks(&attacker->creatures[at]))
            attacker->creatures[at].states |= ARB_MAGIC_TAPPED;
    for (size_t at = 0; at < defender->creature_count; at++) {
        Permanent *creature = &defender->creatures[at];
        Combatant combatant = combatant_of(creature, 0, 1);

        if (!combatant_return(&combatant, false).undying) continue;
        creature->counters = 1;
    }
}
