/* The least that one fight can come to for the attacker, whatever happens in the others. */
#ifndef MAGIC_RULES_BOUNDS_FIGHT_BOUND_H
#define MAGIC_RULES_BOUNDS_FIGHT_BOUND_H

#include "magic/rules/bounds/influence.h"

enum { GROUP_LIMIT = 64 }; /* blockers */

/* The bounds of all the fights add up to one on the combat. */
typedef struct {
    int64_t material, life, blockers; /* as in the score, and then the rule for ties */
    int64_t loss, poison;             /* the defender's */
    int64_t attacker_loss;            /* the most; if that loses it the game, no bound holds */
    int64_t early_targets, late_targets;
} Bound;

/* An attacker or a band, by the number of one creature in it, and its blockers' numbers. */
Bound fight_bound(const Influences *influences, uint32_t attacker, const uint32_t *blockers,
                  size_t count);

/* Of all that is in no fight. */
Bound rest_bound(const Influences *influences);

/* What the attacker or its band stands to lose. */
int64_t attackers_worth(const Position *position, uint32_t attacker);

#endif
