/* The value of every position that a two-player deal can reach, worked back from its last trick.
 *
 * Cards are known here by their place: the six in hand, then the stock from the top. When a trick
 * begins, the leader holds the last card but one that was drawn and the other player the last, so a
 * position is only the pair of older cards that each has kept. That makes under three million
 * positions in a whole deal, in rows that vector instructions fill far sooner than a search could
 * pick out the ones that matter. */
#ifndef BRISCOLA_SEARCH_SOLVER_TABLEBASE_H
#define BRISCOLA_SEARCH_SOLVER_TABLEBASE_H

#include "briscola/model/cards.h"

enum { FIRST_STAGE = 2 * ARB_HAND_SIZE };

/* Stage N has the positions whose pairs are out of the first N cards. N is even. In the stage of
 * all the cards, the pairs are the whole hands. */
typedef struct {
    int card_count;
    uint8_t points[ARB_DECK_SIZE];
    arb_cards beaten_by[ARB_DECK_SIZE]; /* the places of the replies that take each lead */
    int horizon; /* the first stage that counts as level; past card_count when there is none */
    uint8_t *stages[ARB_DECK_SIZE / 2 + 1];
    void *memory;
} Tablebase;

/* How many positions a stage has. */
uint64_t tablebase_stage_size(int stage);

/* Set the members down to `horizon` first. False when out of memory. */
bool tablebase_fill(Tablebase *base);
void tablebase_free(Tablebase *base);

/* By how many points the leader beats the other from here on. Each pair is a set of two places. */
int tablebase_margin(const Tablebase *base, int stage, arb_cards leader, arb_cards follower);

#endif
