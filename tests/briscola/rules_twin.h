/* Briscola by the book, from the cards' names: twins of the referee and the solver. */
#ifndef TESTS_BRISCOLA_RULES_TWIN_H
#define TESTS_BRISCOLA_RULES_TWIN_H

#include "arbitro/briscola.h"
#include "briscola/model/cards.h"
#include "core/random.h"

static inline bool is_over(const arb_briscola_game *game) {
    return game->played_count == game->card_count;
}

int twin_points(arb_card card, unsigned rules);

/* The place in the trick of the card that takes it. */
int twin_taker(const arb_card *trick, int count, arb_suit trump, unsigned rules);

/* What the seat to move takes from here on by playing the card, by minimax over every line. */
int twin_value(const arb_briscola_game *game, arb_card card);

arb_card any_card_of(arb_cards cards, Random *random);

/* A shuffled deal, after that many cards have been played at random. */
arb_briscola_game random_game(int seats, unsigned rules, uint64_t number, int played,
                              arb_briscola_deal *deal);

#endif
