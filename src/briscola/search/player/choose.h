/* The players. Each is given the observation of the seat to move, in a game that the computer
 * knows, and its card depends only on that, the seed and the budget. */
#ifndef BRISCOLA_SEARCH_PLAYER_CHOOSE_H
#define BRISCOLA_SEARCH_PLAYER_CHOOSE_H

#include "briscola/search/player/evaluate.h"

/* By arb_briscola_player, and then NULL. */
extern const char *const briscola_player_names[ARB_PLAYER_COUNT + 1];

typedef struct {
    arb_card card;
    int win;   /* the chance out of ARB_CERTAIN to win the round, or its match; a draw is half */
    bool draw; /* it is a certain draw, and not an even chance */
} RatedCard;

typedef struct {
    arb_card card; /* not always the first option, but for the expert and the sampler */
    bool swap;     /* the turn-up is to be taken first, and the cards are of the hand after that */
    int option_count;
    RatedCard options[ARB_HAND_SIZE]; /* best first */
    bool proven;                      /* no chance rests on a guess */
} Choice;

Choice briscola_choose(const Observation *seen, arb_briscola_player player,
                       const arb_search *search);

/* The next move, which is that card or ARB_SWAP, without the time spent on chances that it does not
 * depend on. */
arb_card briscola_pick(const Observation *seen, arb_briscola_player player,
                       const arb_search *search);

/* Whether briscola_pick may search for that player, and so take long. */
bool briscola_player_searches(arb_briscola_player player);

#endif
