/* The best few declarations in a space: by trying them all if they are few, and else by changing
 * one or two digits for as long as that helps. */
#ifndef MAGIC_SEARCH_RACE_RANKING_H
#define MAGIC_SEARCH_RACE_RANKING_H

#include "magic/search/race/estimate.h"
#include "magic/search/race/space.h"

#define NO_ODDS (-4 * SURE_WIN) /* below any */

/* Sets the chooser's odds. False if the declaration may not be chosen, or is below `to_match`. */
typedef bool RateFn(void *data, const Digit *digits, Odds to_match, Odds *odds);

/* Set the first six, and then start it. */
typedef struct {
    Tables *tables;
    const Space *space;
    RateFn *rate;
    void *data;
    size_t wanted;
    Odds enough; /* it stops at odds that are above this */

    size_t count;
    Odds *odds;    /* the best first; no two are equal, since those are seldom really different */
    Digit *digits; /* a row for each, and then room to work in */
} Ranking;

/* False when the search gives up. Free it either way. */
bool ranking_start(Ranking *ranking);
void ranking_free(Ranking *ranking);

/* Whether it has found enough, or given up. */
bool ranking_is_over(const Ranking *ranking);

static inline Digit *ranking_digits(const Ranking *ranking, size_t at) {
    return ranking->digits + at * ranking->space->size;
}

/* Whether it is now the best. */
bool ranking_try(Ranking *ranking, const Digit *digits);

/* It tries them all if there are no more than `few`. Else it goes on from the best so far. */
void ranking_search(Ranking *ranking, uint64_t few);

#endif
