/* The general referee, for fights that can affect each other. It plays the whole battlefield step
 * by step, and tries every line of play. */
#ifndef MAGIC_RULES_BY_STEPS_H
#define MAGIC_RULES_BY_STEPS_H

#include "core/search.h"
#include "magic/rules/fight/shares.h"
#include "magic/rules/result.h"

/* As referee_play. ARB_ILLEGAL means that no legal line has the given shares. */
arb_status play_by_steps(Position *position, const Given *given, int32_t keep_life, Quota *quota,
                         Result *result, Refusal *error);

/* Stands in for the score of a line of play, given the position that it ends in. */
typedef struct {
    Score (*score)(void *data, const Position *end, Score score);
    void *data;
} Objective;

/* The same with no shares, for players who make their choices by the objective. */
arb_status play_by_steps_for(Position *position, Objective objective, Quota *quota, Result *result,
                             Refusal *error);

/* Plays the declare attackers step alone, which leaves the position that blocks are declared in. */
arb_status play_attack_step(Position *position, Refusal *error);

#endif
