/* A two-player game as the player to move states it, with no deal behind it. */
#ifndef BRISCOLA_RULES_STATED_H
#define BRISCOLA_RULES_STATED_H

#include "briscola/model/observation.h"
#include "core/refusal.h"

typedef struct {
    arb_cards hand;
    arb_card turn_up;
    int played_count;
    const arb_card *played; /* in order; an odd count means that a card has been led */
    arb_briscola_round round;
    int carried;   /* the player's points from round one, in ARB_SECOND_ROUND */
    arb_deck deck; /* how refusals name the cards */
} StatedPosition;

/* Seat 0 is the one that led the first trick. Refuses a position that no game could reach, or in
 * which no card is left to play. */
arb_status briscola_observe_stated(const StatedPosition *stated, Observation *seen, Refusal *error);

#endif
