/* All that one seat may see of a game. Every player works from this and from nothing else, so no
 * player can cheat. */
#ifndef BRISCOLA_MODEL_OBSERVATION_H
#define BRISCOLA_MODEL_OBSERVATION_H

#include "briscola/model/match.h"
#include "briscola/model/signal.h"
#include "briscola/model/table.h"

/* A flat value. Two games that the seat cannot tell apart give the same bytes. */
typedef struct {
    /* The cards known to be in each hand: all of the seat's own, all of its partners' once the
     * stock is gone, and those that any seat took face up, by drawing the turn-up or swapping for
     * it. */
    arb_cards hands[ARB_MOST_SEATS];
    arb_cards unseen; /* the rest of the hands and the stock below the turn-up, in no order */
    /* Among three, when nobody has said which card was left out: the others that may have been,
     * besides the one that is supposed to be. They are among the unseen. */
    arb_cards maybe_left_out;
    int seat;
    Signal partner_signal; /* of the hand that it holds now; set by whoever heard it */

    int seats, sides, to_move;
    int points[ARB_MOST_SIDES];
    int card_count, played_count, trick_count, swap_count;
    int stock_left; /* the turn-up included */
    arb_suit trump;
    unsigned rules;
    arb_deck deck;
    Match match;      /* the standing before this game */
    arb_card turn_up; /* even once it is drawn; ARB_NO_CARD if there never was one */
    arb_card played[ARB_DECK_SIZE];
    Trick tricks[ARB_MOST_TRICKS + 1];
    Swap swaps[ARB_MOST_SWAPS];
} Observation;

static inline arb_cards observed_hand(const Observation *seen) { return seen->hands[seen->seat]; }

/* How many cards of the trick in play are down. */
static inline int observed_cards_down(const Observation *seen) {
    return seen->played_count - seen->trick_count * seen->seats;
}

static inline int observed_hand_size(const Observation *seen, int seat) {
    int place = (seat - seen->tricks[seen->trick_count].leader + seen->seats) % seen->seats;
    return hand_size_due(seen->seats, seen->card_count, seen->played_count, place);
}

static inline arb_card observed_first_turn_up(const Observation *seen) {
    return seen->swap_count > 0 ? seen->swaps[0].taken : seen->turn_up;
}

static inline arb_briscola_round observed_round(const Observation *seen) {
    return match_next_round(&seen->match);
}

/* The points that the seat's side took in the match's earlier rounds. */
static inline int observed_carried(const Observation *seen) {
    return seen->match.points[seen->seat % seen->sides];
}

/* The cards that were not dealt. */
arb_cards briscola_observed_left_out(const Observation *seen);

/* The seat has its whole hand, and each card is played, placed, face up or unseen, and only one. */
bool briscola_observation_ok(const Observation *seen);

#endif
