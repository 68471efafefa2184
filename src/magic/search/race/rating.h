/* The estimate of a turn that is under way, with each player making the rest of its choices by the
 * same estimate. All odds are the attacking player's. */
#ifndef MAGIC_SEARCH_RACE_RATING_H
#define MAGIC_SEARCH_RACE_RATING_H

#include "magic/rules/by_steps.h"
#include "magic/search/race/blocking.h"
#include "magic/search/race/plain_position.h"
#include "magic/search/race/ranking.h"

#define RATING_JOB "estimating the chances"

/* After a line of play that has ended in this position and score. */
Odds rate_line(Tables *tables, const Position *end, Score score, const int64_t *life_to_keep);

/* It rates the blocks against one attack, and must stay where it is. */
typedef struct {
    Blocking blocking;
    const int64_t *life_to_keep;
    bool fits; /* a plain board */
    PlainDeclaration declaration;
    StepReferee referee;
} BlockRater;

/* As blocking_start. */
bool block_rater_start(BlockRater *rater, Tables *tables, Position *opened,
                       const int64_t *life_to_keep);
void block_rater_free(BlockRater *rater);

/* A RateFn for the defender, whose odds are the attacker's negated. */
RateFn rate_blocks;

/* How many blocks are all tried, against an attack that is being chosen or that has been made. */
uint64_t block_rater_few(const BlockRater *rater, bool is_made);

/* An attack is rated after the best blocks that are found, or after any that hold it below
 * `to_match`. A quick search may miss the best, and so can only overrate it. On a small plain
 * board, with `expects_slips`, its odds are the mean of those and the odds after the score's
 * blocks. */
typedef struct {
    Tables *tables;
    const int64_t *life_to_keep;
    Odds to_match;
    bool is_thorough; /* on a plain board, it searches as the defender would */
    bool was_quick;   /* set once some blocks have been left untried there */
} AttackRater;

Odds rate_opening(AttackRater *attack, const Position *opened);

/* NO_ODDS for an illegal attack. */
Odds rate_attack(AttackRater *rater, const Position *declared);

#endif
