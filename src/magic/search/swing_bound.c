#include "magic/search/swing_bound.h"

#include "magic/rules/fight/combatant.h"

static bool has_shields(const Player *player) {
    for (size_t at = 0; at < player->creature_count; at++)
        if (player->creatures[at].shields > 0) return true;
    return false;
}

bool swing_is_monotone(const Position *position) {
    Capabilities mine = player_capabilities(&position->players[ARB_MAGIC_ATTACKING]);
    Capabilities theirs = player_capabilities(&position->players[ARB_MAGIC_DEFENDING]);
    /* A creature that has to fight can do its own side harm. */
    bool forced =
        (mine & CAN_REQUIRE_BLOCKING) || (theirs & CAN_REQUIRE_BLOCKERS) ||
        (theirs & CAN_REQUIRE_ATTACKING &&
         (mine & CAN_GAIN_LIFE || theirs & (CAN_HELP_LONE_ATTACKER | CAN_HELP_OTHER_ATTACKERS)));
    /* A smaller or unshielded attacker may slip past a blocker, or die before a lifelinker can hit
     * it again. */
    bool resized = (mine & CAN_DAMAGE_AS_COUNTERS) ||
                   (theirs & (CAN_RETURN | CAN_HELP_LONE_ATTACKER)) ||
                   has_shields(&position->players[ARB_MAGIC_DEFENDING]);
    bool size_hurts = (theirs & CAN_EVADE_BY_POWER) || (mine & CAN_GAIN_LIFE);
    return position_is_plain(position) && !forced && !(resized && size_hurts);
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
