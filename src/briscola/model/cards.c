#include "briscola/model/cards.h"

arb_card briscola_bisca_counterpart(arb_card card) {
    static const arb_rank ranks[ARB_RANK_COUNT] = {
        [ARB_ACE] = ARB_ACE,    [ARB_SEVEN] = ARB_THREE, [ARB_KING] = ARB_KING,
        [ARB_JACK] = ARB_QUEEN, [ARB_QUEEN] = ARB_JACK,  [ARB_SIX] = ARB_SEVEN,
        [ARB_FIVE] = ARB_SIX,   [ARB_FOUR] = ARB_FIVE,   [ARB_THREE] = ARB_FOUR,
        [ARB_TWO] = ARB_TWO,
    };
    return card_of(card_suit(card), ranks[card_rank(card)]);
}

arb_card briscola_card_with_counterpart(unsigned rules, arb_card counterpart) {
    arb_card card = card_of(card_suit(counterpart), ARB_TWO);
    while (card_counterpart(rules, card) != counterpart) card++;
    return card;
}

arb_cards briscola_bisca_beating(arb_card best, arb_suit trump) {
    arb_cards beating = 0;
    for (arb_card card = 0; card != ARB_DECK_SIZE; card++)
        if (card_beats(briscola_bisca_counterpart(card), briscola_bisca_counterpart(best), trump))
            beating |= card_bit(card);
    return beating;
}

Pile briscola_sorted(arb_cards cards, unsigned rules) {
    Pile pile = {cards};
    for (int suit = 0; suit < ARB_SUIT_COUNT; suit++)
        for (int rank = ARB_ACE; rank >= 0; rank--) {
            arb_card card = card_of((arb_suit)suit, (arb_rank)rank);
            if (rules & ARB_RULE_BISCA) card = briscola_card_with_counterpart(rules, card);
            if (cards & card_bit(card)) pile.cards[pile.count++] = card;
        }
    return pile;
}
