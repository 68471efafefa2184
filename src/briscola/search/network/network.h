/* The trained networks, in integers so that every machine plays the same card.
 *
 * One sparse first layer feeds two kinds of head, each with a version for each place in the trick.
 * The actor sees what the mover sees and says which card to play. The critic is also shown the
 * other hands, and says what each card is worth. */
#ifndef BRISCOLA_SEARCH_NETWORK_NETWORK_H
#define BRISCOLA_SEARCH_NETWORK_NETWORK_H

#include "briscola/search/network/inputs.h"

enum {
    WIDE = 256,
    NARROW = 64,
    OUTPUT_COMMON = ARB_DECK_SIZE, /* added to the output of every slotted card */
    OUTPUT_COUNT,
    WIDE_SHIFT = 1, /* a first-layer sum drops this many bits */
    LOGIT_ONE = 256 /* the actor's outputs are natural logarithms in this unit */
};

enum { ACTOR, CRITIC, HEAD_KINDS };

/* The middle sums wrap at 16 bits. The trainer scales the weights so that the totals fit. */
typedef struct {
    _Alignas(64) int8_t middle[WIDE][NARROW];
    int16_t middle_bias[NARROW];
    int16_t output[OUTPUT_COUNT][NARROW];
    int32_t output_bias[OUTPUT_COUNT];
    int32_t shift; /* the bits to drop from an output, to give a Value or a logit */
} Head;

typedef struct {
    const int8_t (*first)[WIDE];   /* by row; aligned as a head is */
    const Head *heads[HEAD_KINDS]; /* by place */
} Weights;

extern const Weights briscola_weights_two, briscola_weights_more;

/* Runs one head, and gives an output for each of inputs->cards. */
typedef void Kernel(const Weights *weights, const Head *head, const Inputs *inputs,
                    int32_t outputs[ARB_HAND_SIZE]);

Kernel briscola_portable_kernel;

/* The quickest kernel that this processor can run. All give the very same outputs. */
Kernel *briscola_fastest_kernel(void);

typedef struct {
    const Weights *weights;
    Kernel *kernel;
} Network;

/* A number for each card of a hand of three, in rising order of card. */
typedef struct {
    arb_card cards[ARB_HAND_SIZE];
    int32_t scores[ARB_HAND_SIZE];
} Scores;

static inline Network network_for(int seats) {
    return (Network){seats == 2 ? &briscola_weights_two : &briscola_weights_more,
                     briscola_fastest_kernel()};
}

/* The place of the highest score; the first of equals. */
static inline int scores_top(const Scores *scores) {
    int top = scores->scores[1] > scores->scores[0];
    return scores->scores[2] > scores->scores[top] ? 2 : top;
}

/* Both are for the mover, in a state that is not settled. */
Scores briscola_logits(const Network *network, const PublicState *state, arb_cards hand);
Scores briscola_values(const Network *network, const World *world);

enum { ODDS_TOTAL = 1 << 12, TEMPERATURE_ONE = 16 };

/* How often the actor plays each card, out of ODDS_TOTAL or just under. The logits are divided by
 * `temperature`, in units of TEMPERATURE_ONE, so that a higher one is more careless between cards
 * that are close. */
Scores briscola_odds(Scores logits, int temperature);

#endif
