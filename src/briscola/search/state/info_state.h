/* The mover's information state: its observation, in the form that the searches use.
 *
 * Bisca is Briscola with other names for five ranks, so here its cards are their counterparts. */
#ifndef BRISCOLA_SEARCH_STATE_INFO_STATE_H
#define BRISCOLA_SEARCH_STATE_INFO_STATE_H

#include "briscola/model/observation.h"
#include "briscola/search/state/public_state.h"

typedef struct {
    arb_cards hand;
    arb_cards known[MOST_PLAYERS]; /* the cards known to be in each hand, the mover's too */
    arb_cards unseen, maybe_left_out;
    Signal partner_signal;
    arb_card played[ARB_DECK_SIZE];

    /* For each seat, the count of cards played at its last swap, and the cards that it then showed.
     * Its earlier play was from another hand. */
    uint8_t swapped_at[MOST_PLAYERS];
    arb_cards swapped_for[MOST_PLAYERS];

    /* Before each card played, and then now. Once the result is settled, the rest of the round is
     * played for points, as if it were the first of a match. */
    PublicState states[ARB_DECK_SIZE];

    PublicState actual; /* now, with the real goal */
} InfoState;

static inline const PublicState *info_now(const InfoState *info) {
    return &info->states[info->actual.count];
}

/* Among three, the card that is supposed to have been left out. */
static inline arb_card info_left_out(const InfoState *info) {
    return cards_first(info->states[0].gone);
}

static inline int info_seat(const InfoState *info) { return info->actual.now.mover; }

/* For the seat to move in a game that the computer knows. */
void briscola_info_state(const Observation *seen, InfoState *info);

/* Supposes that `card`, of those that may have been, is the one that three players left out. */
void briscola_info_leave_out(InfoState *info, arb_card card);

/* Makes each swap that the mover can. Returns whether there was one. */
bool briscola_info_swap(InfoState *info);

#endif
