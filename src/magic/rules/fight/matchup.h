/* What is sure of a fight, whichever other creatures join the block: the least that the attackers
 * can do, and the most that each blocker can. */
#ifndef MAGIC_RULES_FIGHT_MATCHUP_H
#define MAGIC_RULES_FIGHT_MATCHUP_H

#include "magic/rules/fight/combatant.h"

/* The attackers, once blocked. Of a band, no trample or lifelink is sure. */
typedef struct {
    int64_t early_damage; /* in the first step */
    int64_t damage;       /* in both, if they come through the first */
    int64_t gain;         /* of life, if they do and none of their damage is prevented */
    int64_t life_loss;    /* the defender's, before damage */
    int64_t toughness;    /* the least harm that can kill one */
    int64_t worth;        /* the most that their deaths can cost */
    bool tramples, poisons;
    bool sacrificed; /* one dies whatever happens */
} Offence;

/* One blocker against them. */
typedef struct {
    int64_t cost;  /* the most damage that the attackers have any use for, in both steps together */
    bool dies;     /* of that damage */
    int64_t worth; /* the least that this costs the defender */
    int64_t early_harm, late_harm; /* the most in each step towards a death, up to the toughness */
    int64_t early_gain, late_gain; /* and of life */
    bool prevents;                 /* some of the attacker's damage may not be dealt */
    bool disrupts;                 /* it may lessen that damage, or divide it */
} Matchup;

Offence offence_of(const Combatant *attackers, size_t count);
Matchup matchup_of(const Combatant *attackers, size_t count, const Combatant *blocker);

#endif
