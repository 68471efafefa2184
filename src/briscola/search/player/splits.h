/* With three or four seats and the stock gone: each way that the unseen cards may lie. */
#ifndef BRISCOLA_SEARCH_PLAYER_SPLITS_H
#define BRISCOLA_SEARCH_PLAYER_SPLITS_H

#include "briscola/search/player/belief.h"

/* Nine cards among three hands, when the partner has not shown its own. Otherwise there are 20. */
enum { SPLIT_LIMIT = 1680 };

typedef struct {
    arb_cards hands[MOST_PLAYERS];
    uint32_t weight;                    /* above zero */
    uint16_t rule_shares[MOST_PLAYERS]; /* of each other seat, if these are its cards */
} Split;

typedef struct {
    int count;
    Split list[SPLIT_LIMIT];
} Splits;

/* Weighed by the belief, and by the cards played since the stock was gone. */
void briscola_list_splits(const InfoState *info, const Belief *belief, Splits *splits);

#endif
