/* Why a player spends a big trump on a trick that a smaller one would take. */
#ifndef BRISCOLA_SEARCH_PLAYER_BIG_TRUMP_H
#define BRISCOLA_SEARCH_PLAYER_BIG_TRUMP_H

#include "briscola/search/player/choose.h"

/* The first of these that holds. */
typedef enum {
    NO_BIG_TRUMP,
    WINS_NOW,      /* its points settle the result, and the smaller one's would not */
    COULD_BE_LOST, /* a higher trump is still out */
    EQUALS,        /* no trump that is out beats either */
    KEEPS_CHEAPER
} TrumpMotive;

typedef struct {
    TrumpMotive motive;
    arb_card smaller;
    arb_card threat; /* the lowest of the higher trumps still out */
    int threat_count;
    int gain; /* in the chance to win over the smaller one, out of ARB_CERTAIN */
} BigTrump;

/* NO_BIG_TRUMP also when the card chosen is not the search's best, or another seat is still to
 * play. */
BigTrump briscola_big_trump(const Observation *seen, const Choice *choice);

#endif
