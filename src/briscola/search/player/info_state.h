/* A view, checked and replayed. */
#ifndef BRISCOLA_SEARCH_PLAYER_INFO_STATE_H
#define BRISCOLA_SEARCH_PLAYER_INFO_STATE_H

#include "briscola/search/player/public_state.h"
#include "core/refusal.h"

typedef struct {
    const arb_briscola_view *view;
    arb_cards hand;

    /* Before each card played, and then now. Once the result is settled, the rest of the round is
     * played for points, as if it were the first of a match. */
    PublicState states[ARB_DECK_SIZE];

    PublicState actual; /* now, with the real goal */
    int taken[2];       /* each seat's points in this round */
} InfoState;

static inline const PublicState *info_now(const InfoState *info) {
    return &info->states[info->actual.count];
}

/* With the stock gone: the other seat's hand. */
static inline arb_cards info_other_hand(const InfoState *info) {
    return ALL_CARDS & ~(info->actual.gone | info->hand);
}

/* Refuses a view that no game could reach, or in which no card is left to play. */
arb_status briscola_info_state(const arb_briscola_view *view, InfoState *info, Refusal *error);

#endif
