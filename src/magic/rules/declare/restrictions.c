#include "magic/rules/declare/restrictions.h"

#include "magic/model/qualities.h"

Boost attack_boost(const Player *player, size_t attackers, int64_t battle_cry) {
    if (player->has_attacked) return (Boost){0};
    Boost boost = {.battle_cry = battle_cry};
    for (size_t at = 0; attackers == 1 && at < player_permanent_count(player); at++)
        boost.exalted += player_permanent_at(player, at)->exalted;
    return boost;
}

Combatant attacker_combatant(const Permanent *creature, Boost boost, uint32_t first) {
    Combatant combatant = combatant_of(creature, first, 1);
    combatant.power += boost.exalted + boost_by_battle_cry(boost, creature);
    combatant.toughness += boost.exalted;
    return combatant;
}

Permanent attacker_declared(const Permanent *creature, Boost boost) {
    Permanent attacker = *creature;
    attacker.power_change += boost.exalted + boost_by_battle_cry(boost, creature);
    attacker.toughness_change += boost.exalted;
    if (creature_taps_to_attack(creature)) attacker.states |= ARB_MAGIC_TAPPED;
    return attacker;
}

const char *attack_obstacle(const Permanent *creature) {
    if (creature_lacks_crew(creature)) return "is a Vehicle that is not \"crewed\" (301.7)";
    if (creature->kinds & KIND_NONCREATURE) return "is not a creature (506.3)";
    if (!permanent_is_present(creature)) return "has left the battlefield (508.1a)";
    if (creature_has(creature, ARB_MAGIC_DEFENDER) && !(creature->rules & RULE_IGNORES_DEFENDER))
        return "has defender (702.3b)";
    if (creature_has(creature, ARB_MAGIC_CANT_ATTACK)) return "can't attack (508.1c)";
    if (creature_is(creature, ARB_MAGIC_TAPPED)) return "is tapped (508.1a)";
    if (creature_is(creature, ARB_MAGIC_SUMMONING_SICK) && !creature_has(creature, ARB_MAGIC_HASTE))
        return "is summoning sick and has no haste (302.6)";
    return NULL;
}

const char *block_obstacle(const Permanent *blocker) {
    if (creature_lacks_crew(blocker)) return "is a Vehicle that is not \"crewed\" (301.7)";
    if (blocker->kinds & KIND_NONCREATURE) return "is not a creature (506.3)";
    if (!permanent_is_present(blocker)) return "has left the battlefield (509.1a)";
    if (creature_is(blocker, ARB_MAGIC_TAPPED)) return "is tapped (509.1a)";
    if (creature_has(blocker, ARB_MAGIC_CANT_BLOCK)) return "can't block (509.1b)";
    if (creature_has(blocker, ARB_MAGIC_DECAYED)) return "has decayed (702.147a)";
    return NULL;
}

static const char landwalk_obstacle[] = "landwalk";

const char *evasion_obstacle(const Combatant *attacker, const Permanent *blocker, uint32_t lands) {
    const Permanent *creature = attacker->creature;
    bool flies = creature_has(creature, ARB_MAGIC_FLYING);
    bool artifact = (blocker->qualities & ARB_MAGIC_ARTIFACT) != 0;
    if (creature_has(creature, ARB_MAGIC_CANT_BE_BLOCKED))
        return "the attacker can't be blocked (509.1b)";
    if (creature->landwalk & lands) return landwalk_obstacle;
    if (flies && !creature_has(blocker, ARB_MAGIC_FLYING) &&
        !creature_has(blocker, ARB_MAGIC_REACH))
        return "the attacker has flying, and it has neither flying nor reach (702.9b)";
    if (!flies && creature_has(blocker, ARB_MAGIC_BLOCKS_ONLY_FLYING))
        return "it can block only creatures with flying (509.1b)";
    if (creature_has(creature, ARB_MAGIC_SHADOW) != creature_has(blocker, ARB_MAGIC_SHADOW))
        return "only one of them has shadow (702.28b)";
    if (creature_has(creature, ARB_MAGIC_HORSEMANSHIP) &&
        !creature_has(blocker, ARB_MAGIC_HORSEMANSHIP))
        return "only a creature with horsemanship can block one that has it (702.31b)";
    if (creature_has(creature, ARB_MAGIC_FEAR) && !artifact &&
        !(creature_colours(blocker) & ARB_MAGIC_BLACK))
        return "the attacker has fear, and it is neither black nor an artifact (702.36b)";
    if (creature_has(creature, ARB_MAGIC_INTIMIDATE) && !artifact &&
        !(creature_colours(blocker) & creature_colours(creature)))
        return "the attacker has intimidate, and it is no artifact and shares no colour (702.13b)";
    if (creature_has(creature, ARB_MAGIC_SKULK) && creature_power(blocker) > attacker->power)
        return "the attacker has skulk, and the blocker's power is greater (702.118b)";
    if (creature_protected_from(creature, blocker))
        return "the attacker has protection from it (702.16f)";
    if (creature->bars & blocker->barred) return "an ability forbids it (509.1b)";
    return NULL;
}

Eligibility blocker_eligibility(const Combatant *attackers, size_t count, const Permanent *blocker,
                                uint32_t lands) {
    Eligibility eligibility = {.requirements = creature_has(blocker, ARB_MAGIC_MUST_BLOCK)};
    if (block_obstacle(blocker)) return eligibility;
    for (const Combatant *attacker = attackers; attacker < attackers + count; attacker++) {
        if (evasion_obstacle(attacker, blocker, lands)) continue;
        eligibility.able = true;
        eligibility.able_alone |= !combatant_has(attacker, ARB_MAGIC_MENACE);
        eligibility.requirements += combatant_has(attacker, ARB_MAGIC_LURE);
    }
    return eligibility;
}

uint32_t attackers_requirements(const Combatant *attackers, size_t count) {
    uint32_t requirements = 0;
    for (size_t at = 0; at < count; at++)
        requirements += combatant_has(&attackers[at], ARB_MAGIC_MUST_BE_BLOCKED);
    return requirements;
}

static arb_status check_attacker(const Permanent *creature, Refusal *error) {
    const char *obstacle = attack_obstacle(creature);
    bool home = creature_is(creature, ARB_MAGIC_HOME);
    if (obstacle && !home)
        return REFUSE(error, ARB_ILLEGAL, "cannot-attack",
                      "it {reason}; mark it \"home\" if it stays back", obstacle);
    if (!obstacle && home && creature_has(creature, ARB_MAGIC_MUST_ATTACK) &&
        !creature->attack_cost && !(creature->rules & RULE_NOT_ATTACKING_ALONE))
        return REFUSE(error, ARB_ILLEGAL, "must-attack", "it must attack, and is able to (508.1d)");
    return ARB_OK;
}

arb_status attacker_check(const Player *player, size_t number, Refusal *error) {
    const Permanent *creature = &player->creatures[number - 1];
    if (check_attacker(creature, error) == ARB_OK) return ARB_OK;
    refusal_in_creature(error, ARB_MAGIC_ATTACKING, number, creature->name);
    return ARB_ILLEGAL;
}

arb_status attack_check(const Player *player, Refusal *error) {
    for (size_t number = 1; number <= player->creature_count; number++)
        TRY(attacker_check(player, number, error));
    return ARB_OK;
}

static bool follows_band(const Permanent *creature) {
    return creature->band && !creature_is(creature, ARB_MAGIC_HOME) &&
           !creature_has(creature, ARB_MAGIC_BANDING);
}

arb_status bands_check(const Player *player, Refusal *error) {
    for (size_t at = 0; at < player->creature_count; at++) {
        const Permanent *creature = &player->creatures[at];
        for (size_t earlier = 0; follows_band(creature) && earlier < at; earlier++) {
            const Permanent *other = &player->creatures[earlier];
            if (other->band != creature->band || !follows_band(other)) continue;
            REFUSAL_SET(error, ARB_ILLEGAL, "band-without-banding",
                        "band {band} may have only one creature without banding, and has attacker "
                        "{attacker} (702.22c)",
                        creature->band, earlier + 1);
            refusal_in_creature(error, ARB_MAGIC_ATTACKING, at + 1, creature->name);
            return ARB_ILLEGAL;
        }
    }
    return ARB_OK;
}

arb_status block_check(const Combatant *attacker, const Permanent *blocker, uint32_t number,
                       bool alone, uint32_t lands, Refusal *error) {
    const char *obstacle = evasion_obstacle(attacker, blocker, lands);
    uint32_t walks = attacker->creature->landwalk & lands;
    if (obstacle == landwalk_obstacle)
        return REFUSE(error, ARB_ILLEGAL, "blocks-landwalker",
                      "it cannot block attacker {attacker}: the attacker has {landwalk}, and the "
                      "defender has such a land (702.14c)",
                      number, landwalk_name(walks & (0U - walks)));
    if (!obstacle && alone && combatant_has(attacker, ARB_MAGIC_MENACE))
        obstacle = "the attacker has menace, and no other creature blocks it (702.111b)";
    if (!obstacle) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "blocks-evasive",
                  "it cannot block attacker {attacker}: {reason}", number, obstacle);
}
