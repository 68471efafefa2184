/* What the other seat probably holds, judged from how it has played. */
#ifndef BRISCOLA_SEARCH_PLAYER_BELIEF_H
#define BRISCOLA_SEARCH_PLAYER_BELIEF_H

#include "briscola/search/player/info_state.h"
#include "briscola/search/player/network.h"
#include "core/random.h"

enum { PAIR_LIMIT = ARB_DECK_SIZE * (ARB_DECK_SIZE - 1) / 2 };

/* The two cards that the other seat kept at its last play. If it has drawn since, its third card
 * is equally likely to be any other that is unseen. */
typedef struct {
    arb_cards unseen;
    bool has_drawn;
    int pair_count;
    arb_cards pairs[PAIR_LIMIT];
    uint32_t weights[PAIR_LIMIT]; /* each above zero */
    uint32_t total;
} Belief;

/* Bayes's rule over the other seat's last `memory` plays, taking it to play much as the network
 * does. With no memory every hand is as likely. For a state in which cards are hidden. */
void briscola_belief(const Network *network, const InfoState *info, int memory, Belief *belief);

/* The chance, out of ARB_CERTAIN, that the other seat holds at least one of the cards. */
int briscola_belief_holds(const Belief *belief, arb_cards cards);

/* A source of deals that fit a belief. */
typedef struct {
    const Belief *belief;
    Random *random;
    uint32_t place;
    uint32_t running[PAIR_LIMIT]; /* the weights up to and with each pair */
} Sampler;

void briscola_sampler_start(Sampler *sampler, const Belief *belief, Random *random);

/* Returns the other hand, and shuffles the first `depth` cards of what is left into `stock`. */
arb_cards briscola_sample_deal(Sampler *sampler, int depth, arb_card stock[ARB_DECK_SIZE]);

#endif
