/* The arena's results, from the first player's side, and how sure its score is. */
#ifndef BRISCOLA_SEARCH_ARENA_TALLY_H
#define BRISCOLA_SEARCH_ARENA_TALLY_H

#include <stdint.h>

/* In the order of arb_verdict. */
enum { TALLY_LOST, TALLY_DRAWN, TALLY_WON, TALLY_RESULTS };

/* A deal is played once for each side, and its results add up to at most this. */
enum { MOST_DEAL_RESULTS = 3 * TALLY_WON };

typedef struct {
    int64_t games[TALLY_RESULTS];         /* by result */
    int64_t deals[MOST_DEAL_RESULTS + 1]; /* by the sum of their results */
    int64_t rounds, points;
} Tally;

enum { WHOLE_SCORE = 10000 };

typedef struct {
    int64_t games;
    int64_t score, margin; /* out of WHOLE_SCORE; the margin is half of the 95% interval */
} Summary;

void tally_add(Tally *sum, const Tally *part);

/* There is at least one deal, and at most a hundred million. */
Summary tally_summary(const Tally *tally, int sides);

#endif
