/* What the groups of blockers for one attack are judged by. */
#ifndef MAGIC_SEARCH_BLOCKS_PROBLEM_H
#define MAGIC_SEARCH_BLOCKS_PROBLEM_H

#include "magic/rules/declare/attack.h"

/* What a kind of blocker can do for the requirements. */
typedef struct {
    uint32_t most;
    const Band *only; /* the one attacker at which it does that, or NULL */
} RequirementCap;

/* How a defender with banding divides damage: for the score, or for its life (Divider.for_life).
 * For a bound it has the score of the one and the safety of the other. */
typedef enum { POLICY_SCORE, POLICY_LIFE, POLICY_BOTH } Policy;

/* What all bands' groups are judged by. */
typedef struct {
    const Attack *attack;
    unsigned dangers; /* the set of parts that could be lethal */
    Policy policy;
    const RequirementCap *caps; /* for each kind of blocker; NULL when there are no requirements */
    int64_t spare;              /* how far legal blocks fall short of everyone's `most` */
} BlockProblem;

#endif
