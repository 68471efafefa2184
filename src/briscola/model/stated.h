/* A game as the player to move states it, with no deal behind it. */
#ifndef BRISCOLA_MODEL_STATED_H
#define BRISCOLA_MODEL_STATED_H

#include "briscola/model/cards.h"

enum { ANY_SEAT = -1 };

typedef struct {
    int after; /* so many cards were played */
    int seat;  /* or ANY_SEAT, to have it worked out from where the card went */
} StatedSwap;

typedef struct {
    int seats; /* 2, 3 or 4 */
    unsigned rules;
    arb_cards hand;
    arb_card turn_up;  /* as it was dealt, before any swap */
    arb_card left_out; /* by three seats; ARB_NO_CARD when it is not known */
    int played_count;
    const arb_card *played; /* in order */
    int swap_count;
    StatedSwap swaps[ARB_MOST_SWAPS];
    arb_briscola_round round;
    int carried;   /* the side's points from round one, in ARB_SECOND_ROUND */
    arb_deck deck; /* how refusals name the cards */
} StatedPosition;

#endif
