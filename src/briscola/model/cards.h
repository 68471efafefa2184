/* Cards, sets of them, and the rules that need nothing more. Nothing here checks its input. */
#ifndef BRISCOLA_MODEL_CARDS_H
#define BRISCOLA_MODEL_CARDS_H

#include "arbitro/briscola_game.h"

typedef arb_briscola_pile Pile;

#define ALL_CARDS ((UINT64_C(1) << ARB_DECK_SIZE) - 1)

static inline arb_suit card_suit(arb_card card) { return (arb_suit)(card / ARB_RANK_COUNT); }
static inline arb_rank card_rank(arb_card card) { return (arb_rank)(card % ARB_RANK_COUNT); }
static inline arb_cards card_bit(arb_card card) { return UINT64_C(1) << card; }

static inline arb_card card_of(arb_suit suit, arb_rank rank) {
    return (arb_card)(suit * ARB_RANK_COUNT + rank);
}

static inline int card_points(arb_card card) {
    static const uint8_t points[ARB_DECK_SIZE] = {0, 0, 0, 0, 0, 2, 3, 4, 10, 11, //
                                                  0, 0, 0, 0, 0, 2, 3, 4, 10, 11, //
                                                  0, 0, 0, 0, 0, 2, 3, 4, 10, 11, //
                                                  0, 0, 0, 0, 0, 2, 3, 4, 10, 11};
    return points[card];
}

static inline arb_cards cards_of_suit(arb_suit suit) {
    return ((UINT64_C(1) << ARB_RANK_COUNT) - 1) << suit * ARB_RANK_COUNT;
}

static inline arb_cards cards_of_rank(arb_rank rank) { return UINT64_C(0x40100401) << rank; }
static inline int cards_count(arb_cards cards) { return __builtin_popcountll(cards); }

/* The lowest card of a set that is not empty. `cards &= cards - 1` drops it. */
static inline arb_card cards_first(arb_cards cards) { return (arb_card)__builtin_ctzll(cards); }

static inline int cards_points(arb_cards cards) {
    int points = 0;
    for (arb_rank rank = ARB_JACK; rank <= ARB_ACE; rank++) {
        /* The product adds the four suits' bits together in the last suit's place. */
        arb_cards held = cards >> rank & cards_of_rank(0);
        int count = (int)(held * cards_of_rank(0) >> ARB_SPADES * ARB_RANK_COUNT & 7);
        points += count * card_points((arb_card)rank);
    }
    return points;
}

/* The cards that would take a trick which `best` is taking so far. */
static inline arb_cards cards_beating(arb_card best, arb_suit trump) {
    arb_cards suit = cards_of_suit(card_suit(best));
    return (suit & ~UINT64_C(1) << best) | (cards_of_suit(trump) & ~suit);
}

static inline bool card_beats(arb_card reply, arb_card led, arb_suit trump) {
    return cards_beating(led, trump) >> reply & 1;
}

/* Under ARB_RULE_SWAP: the trump that may be given for a turn-up, or ARB_NO_CARD. */
static inline arb_card card_swapped_for(arb_card turn_up) {
    if (card_rank(turn_up) == ARB_TWO) return ARB_NO_CARD;
    return card_of(card_suit(turn_up), card_rank(turn_up) > ARB_SEVEN ? ARB_SEVEN : ARB_TWO);
}

/* The card that has, in the standard order, the place and worth that `card` has in Bisca's. */
arb_card briscola_bisca_counterpart(arb_card card);
arb_cards briscola_bisca_beating(arb_card best, arb_suit trump);

/* The same under any ARB_RULE_ bits. */
static inline arb_card card_counterpart(unsigned rules, arb_card card) {
    return rules & ARB_RULE_BISCA ? briscola_bisca_counterpart(card) : card;
}

/* The other way round. */
arb_card briscola_card_with_counterpart(unsigned rules, arb_card counterpart);

static inline int card_worth(unsigned rules, arb_card card) {
    return card_points(card_counterpart(rules, card));
}

/* Suit by suit, strongest first under those rules. */
Pile briscola_sorted(arb_cards cards, unsigned rules);

#endif
