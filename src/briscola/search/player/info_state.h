/* The mover's information state: its observation, in the form that the two-player searches use. */
#ifndef BRISCOLA_SEARCH_PLAYER_INFO_STATE_H
#define BRISCOLA_SEARCH_PLAYER_INFO_STATE_H

#include "briscola/model/observation.h"
#include "briscola/search/player/public_state.h"

typedef struct {
    arb_cards hand;
    arb_card played[ARB_DECK_SIZE];

    /* Before each card played, and then now. Once the result is settled, the rest of the round is
     * played for points, as if it were the first of a match. */
    PublicState states[ARB_DECK_SIZE];

    PublicState actual; /* now, with the real goal */
} InfoState;

static inline const PublicState *info_now(const InfoState *info) {
    return &info->states[info->actual.count];
}

/* With the stock gone: the other seat's hand. */
static inline arb_cards info_other_hand(const InfoState *info) {
    return ALL_CARDS & ~(info->actual.gone | info->hand);
}

/* For the seat to move in an unfinished two-player game, from a whole deal and with no variant. */
void briscola_info_state(const Observation *seen, InfoState *info);

#endif
