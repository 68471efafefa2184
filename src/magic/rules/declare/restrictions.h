/* The rules of declaring attackers and blockers (508, 509). */
#ifndef MAGIC_RULES_DECLARE_RESTRICTIONS_H
#define MAGIC_RULES_DECLARE_RESTRICTIONS_H

#include "magic/rules/fight/fight.h"

/* What the triggers of one attack give to its creatures. */
typedef struct {
    int64_t exalted, battle_cry;
} Boost;

/* `attackers` creatures attack, with `battle_cry` copies of that keyword among them. */
Boost attack_boost(const Player *player, size_t attackers, int64_t battle_cry);

/* Its own battle cry does not count (702.91a). */
static inline int64_t boost_by_battle_cry(Boost boost, const Permanent *attacker) {
    return most_of(0, boost.battle_cry - attacker->battle_cry);
}

/* For a search that keeps its own lists of creatures: what so many of one could give, */
static inline void boost_add(Boost *sum, const Permanent *permanent, int64_t copies) {
    sum->exalted += copies * permanent->exalted;
    sum->battle_cry += copies * permanent->battle_cry;
}

/* what the sums of all the player's and of the attackers then give, */
static inline Boost boost_of_sums(Boost of_all, Boost of_attackers, size_t attackers) {
    return (Boost){attackers == 1 ? of_all.exalted : 0, of_attackers.battle_cry};
}

/* and the most that a boost adds to the power of one attacker. */
static inline int64_t boost_most_power(Boost boost) { return boost.exalted + boost.battle_cry; }

/* The attacker once it has been declared, with the boost as its change of size. */
Permanent attacker_declared(const Permanent *creature, Boost boost);

/* The attacker as it is when blocks are declared. */
Combatant attacker_combatant(const Permanent *creature, Boost boost, uint32_t first);

/* Each gives NULL, or the rest of a sentence about the creature that says why it may not. */
const char *attack_obstacle(const Permanent *creature);
const char *block_obstacle(const Permanent *blocker);

/* Why this blocker may not block this attacker, or NULL. Menace is not a matter of one blocker. */
const char *evasion_obstacle(const Combatant *attacker, const Permanent *blocker, uint32_t lands);

/* A creature that blocks one member of a band blocks them all (702.22h). */
typedef struct {
    bool able, able_alone; /* to block some member; one without menace */
    uint32_t requirements; /* the requirements that it meets by doing so */
} Eligibility;

Eligibility blocker_eligibility(const Combatant *attackers, size_t count, const Permanent *blocker,
                                uint32_t lands);

/* The requirements that are met by blocking these attackers at all. */
uint32_t attackers_requirements(const Combatant *attackers, size_t count);

/* Refuses a creature that attacks and may not, and one at home that must attack. */
arb_status attacker_check(const Player *player, size_t number, Refusal *error);
arb_status attack_check(const Player *player, Refusal *error);

/* Refuses a band that breaks 702.22c, among the creatures not at home. */
arb_status bands_check(const Player *player, Refusal *error);

/* Refuses a block that breaks a restriction. The lone blocker of an attacker with menace does. */
arb_status block_check(const Combatant *attacker, const Permanent *blocker, uint32_t number,
                       bool alone, uint32_t lands, Refusal *error);

#endif
