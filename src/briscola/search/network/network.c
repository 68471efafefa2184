#include "briscola/search/network/network.h"

#include "briscola/search/network/rows.h"

#include <string.h>

static Scores run(const Network *network, int kind, const Inputs *inputs) {
    const Head *head = &network->weights->heads[kind][inputs->place];
    Scores scores;
    memcpy(scores.cards, inputs->cards, sizeof scores.cards);
    network->kernel(network->weights, head, inputs, scores.scores);
    return scores;
}

Scores briscola_logits(const Network *network, const PublicState *state, arb_cards hand) {
    Inputs inputs;
    briscola_inputs(state, hand, &inputs);
    return run(network, ACTOR, &inputs);
}

Scores briscola_values(const Network *network, const World *world) {
    Inputs inputs;
    briscola_inputs(&world->state, movers_hand(world), &inputs);
    briscola_add_hidden_rows(world, &inputs);
    return run(network, CRITIC, &inputs);
}

/* e to the -gap / LOGIT_ONE, out of 1 << 16, as a power of two with a straight line between. */
static int32_t falling(int32_t gap) {
    enum { HALVING = 177 /* LOGIT_ONE * ln 2 */, HALF = 1 << 15 };
    int32_t halvings = gap / HALVING;
    return halvings > 16 ? 0 : (2 * HALF - gap % HALVING * HALF / HALVING) >> halvings;
}

Scores briscola_odds(Scores logits, int temperature) {
    int32_t top = logits.scores[scores_top(&logits)], total = 0;
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        logits.scores[i] = falling((top - logits.scores[i]) * TEMPERATURE_ONE / temperature);
        total += logits.scores[i];
    }
    for (int i = 0; i < ARB_HAND_SIZE; i++)
        logits.scores[i] = logits.scores[i] * ODDS_TOTAL / total;
    return logits;
}
