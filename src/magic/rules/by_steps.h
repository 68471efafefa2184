/* The general referee, for fights that can affect each other. It plays the whole battlefield step
 * by step, and tries every line of play. */
#ifndef MAGIC_RULES_BY_STEPS_H
#define MAGIC_RULES_BY_STEPS_H

#include "core/search.h"
#include "magic/rules/result.h"
#include "magic/rules/steps/damage.h"

/* As referee_play. ARB_ILLEGAL means that no line has legal declarations and the given shares. */
arb_status play_by_steps(Position *position, const Given *given, int32_t keep_life, Quota *quota,
                         Result *result, Refusal *error);

/* Stands in for the score of a line of play, given the position that it ends in. */
typedef struct {
    Score (*score)(void *data, const Position *end, Score score);
    void *data;
} Objective;

/* The same with no shares, for players who make their choices by the objective. */
arb_status play_by_steps_for(Position *position, Objective objective, int32_t keep_life,
                             Quota *quota, Result *result, Refusal *error);

/* What is kept from one line of play to the next. It starts as all zeros but for the first two. */
typedef struct {
    int32_t keep_life;
    Quota *quota;
    Lists lists;
    Assignment assignment;
    Choices choices;
    Trace trace;
    Position line;
    Objective objective;     /* all zeros for the score itself */
    const Score *low_enough; /* if not NULL, the defender looks no further than for this */
    bool exact;              /* the last search tried all that it had to */
} StepReferee;

void step_referee_free(StepReferee *referee);

/* The score of legal blocks, in a position that an opening has left. With `enough`, a score of at
 * least that may be less than the true one. */
arb_status step_referee_weigh(StepReferee *referee, const Position *blocked, const Score *enough,
                              Score *score, Refusal *error);

/* Plays every opening, and has the objective score the position that each leaves. A game that is
 * over by then keeps its own score. Sets *best, and refuses an attack that is illegal in all. */
arb_status step_referee_open(StepReferee *referee, const Position *start, const Score *enough,
                             Opening *best, Score *score, Refusal *error);

/* Plays the position's fixed opening, which leaves the position that blocks are declared in. */
arb_status play_attack_step(Position *position, int32_t keep_life, bool *is_over, Score *score,
                            Refusal *error);

#endif
