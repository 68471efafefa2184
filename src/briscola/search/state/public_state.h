/* All that every seat knows of a game, in the form that the players search. */
#ifndef BRISCOLA_SEARCH_STATE_PUBLIC_STATE_H
#define BRISCOLA_SEARCH_STATE_PUBLIC_STATE_H

#include "briscola/search/state/situation.h"

/* The last trick, from 1, in which a seat did something that betrays its hand; 0 for never. */
typedef struct {
    uint8_t ducked[ARB_SUIT_COUNT]; /* did not overtake a card of this suit within the suit */
    uint8_t left_big;               /* let an opponent's plain card take ten points or more */
    uint8_t left_face;              /* let it take fewer */
    uint8_t spent_high;             /* led a trump, ace or three, or gave up a king or more */
    uint8_t ruffed_cheaply;         /* spent a trump on less than a king */
} Tells;

/* What a seat faced when it played. */
enum {
    POT_CLASSES = 3, /* up to a jack, up to 9 points, and more */
    AT_LEAD = 0,
    UNDER_PLAIN,                             /* an opponent's card; add the pot's class */
    UNDER_TRUMP = UNDER_PLAIN + POT_CLASSES, /* the same */
    BEHIND_OPEN = UNDER_TRUMP + POT_CLASSES, /* the partner's card; add 1 for ten points or more */
    BEHIND_SAFE = BEHIND_OPEN + 2,           /* the same, when it is a trump or nobody follows */
    OCCASION_COUNT = BEHIND_SAFE + 2
};

typedef struct {
    arb_card card; /* ARB_NO_CARD before the seat has played that many */
    uint8_t occasion;
    bool overtook;
} Play;

enum { RECENT_PLAYS = 2 };

typedef struct {
    arb_cards gone;  /* every card played, and the one that three seats leave out */
    arb_cards shown; /* taken face up in a swap, and not yet played */
    Situation now;
    uint8_t count, trick; /* the cards played, and the tricks finished */
    uint8_t open_from;    /* the count at which the stock is gone */
    uint8_t with_trick;   /* a bit for each side that has taken one */
    arb_card turn_up;
    arb_card swap_card; /* that may be given for it; ARB_NO_CARD without that rule */
    Play recent[MOST_PLAYERS][RECENT_PLAYS]; /* the latest first */
    Tells tells[MOST_PLAYERS];
} PublicState;

/* How a round begins. */
typedef struct {
    int seats, leader;
    arb_card turn_up;
    arb_cards left_out;
    bool swaps;
    arb_briscola_round round;
    int carried; /* side 0's points from round one, in ARB_SECOND_ROUND */
} Opening;

PublicState briscola_state_start(const Opening *opening);

void briscola_state_play(PublicState *state, arb_card card);

/* Someone gives state->swap_card for the turn-up. */
void briscola_state_swap(PublicState *state);

static inline bool stock_gone(const PublicState *state) { return state->count >= state->open_from; }

static inline int draws_left(const PublicState *state) {
    return stock_gone(state) ? 0 : state->open_from / state->now.seats - state->trick;
}

/* A swap always gains a higher trump, so the computer makes each that it can, on its own turn. */
static inline bool mover_may_swap(const PublicState *state, arb_cards hand) {
    return state->swap_card != ARB_NO_CARD && hand & card_bit(state->swap_card) &&
           state->with_trick >> side_of(&state->now, state->now.mover) & 1 && !stock_gone(state);
}

/* The cards in the other hands, and in the stock above the turn-up. */
static inline arb_cards state_out(const PublicState *state, arb_cards hand) {
    arb_cards turn_up = stock_gone(state) ? 0 : card_bit(state->turn_up);
    return ALL_CARDS & ~(state->gone | hand | turn_up);
}

static inline int state_points_left(const PublicState *state) {
    return cards_points(ALL_CARDS & ~state->gone) + state->now.pot;
}

int briscola_state_hand_size(const PublicState *state, int seat);

/* Whether the mover's result is the same wherever the points that are left go. */
bool briscola_result_settled(const PublicState *state);

/* The counts agree with the cards played. */
bool briscola_state_ok(const PublicState *state);

/* Writes the cards in rising order and returns their number. */
static inline int list_cards(arb_cards cards, arb_card *list) {
    int count = 0;
    for (; cards; cards &= cards - 1) list[count++] = cards_first(cards);
    return count;
}

#endif
