/* What each other seat probably holds, and in which style it plays, judged from its play. */
#ifndef BRISCOLA_SEARCH_PLAYER_BELIEF_H
#define BRISCOLA_SEARCH_PLAYER_BELIEF_H

#include "briscola/search/player/styles.h"
#include "briscola/search/state/info_state.h"

enum { PAIR_LIMIT = (ARB_DECK_SIZE - 4) * (ARB_DECK_SIZE - 5) / 2 }; /* no hand, no turn-up */

/* The two cards that a seat kept at its last play before the stock was gone. If it has drawn since,
 * its third card is equally likely to be any other that is unseen. */
typedef struct {
    int seat;
    bool has_drawn;
    int pair_count;
    arb_cards pairs[PAIR_LIMIT];
    uint32_t weights[PAIR_LIMIT][GUESSED_STYLES]; /* each above zero; their sum fits too */
} HandBelief;

/* Each seat is judged alone. A deal weighs the product of their weights, if it has no card twice.
 */
typedef struct {
    arb_cards unseen;
    int count;
    HandBelief hands[MOST_PLAYERS - 1]; /* in playing order after the mover */
} Belief;

/* Bayes's rule over each other seat's last `memory` plays. With no memory every hand is as likely.
 */
void briscola_belief(const Network *network, const InfoState *info, int memory, Belief *belief);

/* For each style, the weight of the seat's having held `cards`: the pair, or it and the draw. */
void briscola_hand_weights(const HandBelief *hand, arb_cards cards,
                           uint64_t weights[GUESSED_STYLES]);

/* With two seats: the chance, out of ARB_CERTAIN, that the other holds one of the cards or more. */
int briscola_belief_holds(const Belief *belief, arb_cards cards);

#endif
