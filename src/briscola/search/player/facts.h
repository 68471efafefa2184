/* What a good player keeps in mind. */
#ifndef BRISCOLA_SEARCH_PLAYER_FACTS_H
#define BRISCOLA_SEARCH_PLAYER_FACTS_H

#include "briscola/model/observation.h"
#include "briscola/search/state/situation.h"

/* Another seat's hand. Chances are out of ARB_CERTAIN. */
typedef struct {
    int seat;
    arb_cards known; /* all of it, when it has been shown or is all that is left */
    bool all_known;
    int holds[ARB_DECK_SIZE]; /* the chance that it holds each card */
    int holds_trump;
    int blind_trump; /* what holds_trump would be if nobody's play told anything */
    bool by_rule;    /* it probably plays by rules of thumb, and not as the expert would */
} HandFacts;

/* Sides and other seats are in playing order from the player's own. */
typedef struct {
    int taken[ARB_MOST_SIDES];
    int needs[ARB_MOST_SIDES]; /* more points, to be sure to win; 0 once it has them. Not set in
                                  round one. */
    int left;                  /* the points not yet taken */
    bool settled;              /* they cannot change the player's result */
    arb_card turn_up;
    arb_cards out; /* in the other hands, but for a partner's once shown, or hidden in the stock */
    arb_cards trumps_out, high_out; /* the high cards are the big cards of model/signal.h */
    int draws_left;
    HandFacts others[MOST_PLAYERS - 1];
} Facts;

/* For the seat to move, in a game that the computer knows, after any swap that it can make. */
void briscola_facts(const Observation *seen, Facts *facts);

#endif
