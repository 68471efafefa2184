/* How a match stands. */
#ifndef BRISCOLA_MODEL_MATCH_H
#define BRISCOLA_MODEL_MATCH_H

#include "briscola/model/deal.h"

typedef arb_briscola_match Match;

static inline arb_briscola_round match_next_round(const Match *match) {
    if (match->format != ARB_TWO_ROUNDS) return ARB_SINGLE_ROUND;
    return match->rounds == 0 ? ARB_FIRST_ROUND : ARB_SECOND_ROUND;
}

/* What decides the match, by side: its points over two rounds, or else the rounds that it won. */
static inline const int *match_scores(const Match *match) {
    return match->format == ARB_TWO_ROUNDS ? match->points : match->wins;
}

/* Each finished round has given out at most one win, and all the points unless it ended at 61. */
static inline bool match_ok(const Match *match) {
    int points = 0, wins = 0;
    for (int side = 0; side < ARB_MOST_SIDES; side++) {
        points += match->points[side];
        wins += match->wins[side];
    }
    int all = match->rounds * ARB_DECK_POINTS;
    int least = match->format == ARB_TWO_ROUNDS ? all : match->rounds * WINNING_POINTS;
    return points >= least && points <= all && wins <= match->rounds &&
           (match->format != ARB_BEST_OF || match->best_of % 2 == 1);
}

#endif
