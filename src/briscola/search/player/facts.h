/* What a good player keeps in mind. */
#ifndef BRISCOLA_SEARCH_PLAYER_FACTS_H
#define BRISCOLA_SEARCH_PLAYER_FACTS_H

#include "briscola/model/observation.h"

/* Each pair is the player's figure and then the opponent's. Chances are out of ARB_CERTAIN. */
typedef struct {
    int taken[2];
    int needs[2];  /* more points, to win; 0 once that side has won. Not set in round one. */
    int left;      /* the points not yet taken */
    arb_cards out; /* in the opponent's hand or hidden in the stock */
    arb_cards trumps_out, high_out; /* the high cards are the aces and threes of other suits */
    int draws_left;
    int holds[ARB_DECK_SIZE]; /* the chance that the opponent holds each card */
    int holds_trump;
    int blind_trump; /* what holds_trump would be if the opponent's play told nothing */
} Facts;

/* For the seat to move, in a game that the computer knows. */
void briscola_facts(const Observation *seen, Facts *facts);

#endif
