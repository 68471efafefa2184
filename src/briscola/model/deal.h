/* The cards as they lie when a game begins. */
#ifndef BRISCOLA_MODEL_DEAL_H
#define BRISCOLA_MODEL_DEAL_H

#include "briscola/model/cards.h"

/* A variant changes how the cards are played, and the other rule only when the play stops. */
enum { VARIANTS = ARB_RULE_SWAP | ARB_RULE_BISCA, ALL_RULES = VARIANTS | ARB_RULE_END_AT_61 };

enum { WINNING_POINTS = ARB_DECK_POINTS / 2 + 1 };

/* Of a whole deal for two. */
enum {
    TRICK_COUNT = ARB_DECK_SIZE / 2,
    STOCK_SIZE = ARB_DECK_SIZE - 2 * ARB_HAND_SIZE /* and so many are played before it is gone */
};

/* Any position between tricks. It comes from outside, and is checked when its game starts. */
typedef struct {
    int seats, leader;
    arb_cards hands[ARB_MOST_SEATS];
    int stock_count;
    arb_card stock[ARB_DECK_SIZE]; /* from the top; the last is the turn-up */
    arb_suit trump;                /* read only when there is no stock */
    unsigned rules;
    arb_deck deck; /* how refusals and records name the cards */
} Deal;

static inline arb_cards deal_cards(const Deal *deal) {
    arb_cards cards = 0;
    for (int seat = 0; seat < deal->seats; seat++) cards |= deal->hands[seat];
    for (int i = 0; i < deal->stock_count; i++) cards |= card_bit(deal->stock[i]);
    return cards;
}

static inline bool seat_count_ok(int seats) {
    return seats == 2 || seats == 3 || seats == 4 || seats == 6;
}

/* Three play each alone. With four or six the two sides alternate. */
static inline int side_count(int seats) { return seats == 3 ? 3 : 2; }

#endif
