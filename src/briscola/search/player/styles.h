/* How likely an unknown player is to play each card. Any style plays any card once in a while. */
#ifndef BRISCOLA_SEARCH_PLAYER_STYLES_H
#define BRISCOLA_SEARCH_PLAYER_STYLES_H

#include "briscola/search/network/network.h"

/* For each card of a hand, in rising order, out of ODDS_TOTAL or just under. */
typedef struct {
    int32_t skilled[ARB_HAND_SIZE], by_rule[ARB_HAND_SIZE];
} PlayOdds;

/* A guessed style's weight before a seat has played, under 256. Between two, wrongly expecting a
 * weak opponent costs the most, and there are many cards by which to notice one. */
int briscola_style_prior(int seats, int style);

/* The share of its cards that a guessed style plays by rule, out of ODDS_TOTAL. */
static inline int rule_share(int style) { return style * ODDS_TOTAL / ALL_BY_RULE; }

/* The same for a seat whose style is weighed as given. */
int briscola_mean_rule_share(const uint64_t weights[GUESSED_STYLES]);

static inline int32_t odds_with_share(const PlayOdds *odds, int place, int share) {
    return (odds->skilled[place] * (ODDS_TOTAL - share) + odds->by_rule[place] * share) /
           ODDS_TOTAL;
}

static inline int place_in_hand(arb_cards hand, arb_card card) {
    return cards_count(hand & (card_bit(card) - 1));
}

/* While there is a stock, skill is to agree with the actor on clear choices, and less on close
 * ones. */
PlayOdds briscola_play_odds(const Network *network, const PublicState *state, arb_cards hand);

/* After that, skill is mostly to find a card that does best with every hand seen. */
PlayOdds briscola_ending_odds(const Ending *ending);

#endif
