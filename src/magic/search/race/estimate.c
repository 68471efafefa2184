#include "magic/search/race/estimate.h"

enum { NETWORK_NODES = 6, ODDS_CAP = 8 * WEIGHT_ONE };

static Odds run_network(const Weights *weights, const int16_t inputs[INPUT_COUNT]) {
    int64_t total = 0;
    for (size_t unit = 0; unit < HIDDEN_COUNT; unit++) {
        int32_t sum = weights->biases[unit] * INPUT_ONE;
        for (size_t at = 0; at < INPUT_COUNT; at++) sum += weights->first[unit][at] * inputs[at];
        total += most_of(sum, 0) * weights->second[unit];
    }
    return weights->bias + total / (INPUT_ONE * WEIGHT_ONE);
}

/* The network cannot tell apart boards that are larger than any that it has seen, so a little of
 * the plain score is added. */
static int64_t material_of(const Tables *tables, const PlainBoard *board, arb_magic_role role) {
    const Side *side = &board->sides[role];
    int64_t material = board->life[role];
    for (uint32_t at = 0; at < side->size; at++) {
        const Form *form = form_at(tables, side->kinds[at].form);
        material += side->kinds[at].count *
                    ((int64_t)form->creature.extra_worth * tables->weights->of_worth +
                     form->profile.strength);
    }
    return material;
}

Odds estimate_board(Tables *tables, const PlainBoard *next) {
    int16_t inputs[INPUT_COUNT];
    if (!tables_spend(tables, NETWORK_NODES)) return 0;
    inputs_of(tables, next, inputs);
    Odds odds = run_network(tables->weights, inputs) +
                material_of(tables, next, ARB_MAGIC_DEFENDING) -
                material_of(tables, next, ARB_MAGIC_ATTACKING);
    return least_of(most_of(odds, -SURE_WIN / 2), SURE_WIN / 2);
}

/* The exponential is (1 + x / 4096) squared twelve times, in fixed point. */
int32_t odds_to_chance(Odds odds) {
    enum { ONE = 1 << 28, SQUARINGS = 12 };
    if (odds < 0) return 1000 - odds_to_chance(-odds);
    if (odds >= SURE_WIN) return 1000;
    int64_t against = ONE - least_of(odds, ODDS_CAP) * (ONE / WEIGHT_ONE >> SQUARINGS);
    for (int at = 0; at < SQUARINGS; at++) against = against * against / ONE;
    return (int32_t)least_of((1000 * (int64_t)ONE + (ONE + against) / 2) / (ONE + against), 999);
}
