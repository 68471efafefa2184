/* Who has won a game or a match, and how one round leads to the next. */
#ifndef BRISCOLA_RULES_MATCH_H
#define BRISCOLA_RULES_MATCH_H

#include "briscola/model/match.h"
#include "briscola/model/table.h"
#include "core/refusal.h"

/* Judges a match of two rounds by the points that one side took in each. */
static inline arb_verdict briscola_verdict(int first_round, int second_round) {
    int64_t total = (int64_t)first_round + second_round;
    if (total == ARB_DECK_POINTS) return ARB_DRAW;
    return total > ARB_DECK_POINTS ? ARB_WIN : ARB_LOSE;
}

/* The points that win round two of a match, after `carried` in round one; then the opponent's. */
static inline int points_needed(int carried) { return ARB_DECK_POINTS + 1 - carried; }
static inline int opponent_points_needed(int carried) {
    return points_needed(ARB_DECK_POINTS - carried);
}

/* Each gives a side, ARB_TIED, or ARB_UNDECIDED while there is play left. */
int briscola_winner(const Table *game);
int briscola_match_winner(const Match *match);

/* What a decided winner means for one side. */
static inline arb_verdict verdict_for_side(int winner, int side) {
    return winner == ARB_TIED ? ARB_DRAW : winner == side ? ARB_WIN : ARB_LOSE;
}

/* The lead passes on by one seat each round. */
static inline int leader_after(int leader, int rounds, int seats) {
    return (leader + rounds) % seats;
}

/* Counts a game in. Does nothing if the game is unfinished or the match is over. */
void briscola_match_add(Match *match, const Table *game);

/* Refuses a match that the game cannot be part of. */
arb_status briscola_check_match(const Match *match, const Table *game, Refusal *error);

/* Round two of a match in which the first side took `carried` points in round one. */
Match briscola_match_carrying(int carried);

#endif
