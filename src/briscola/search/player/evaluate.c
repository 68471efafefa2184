#include "briscola/search/player/evaluate.h"

const Effort briscola_expert_effort = {BY_NETWORK, .memory = TRICK_COUNT, .tricks = 3,
                                       .least_deals = 64, .nodes = 14000};

Random briscola_info_random(const InfoState *info, const arb_search *search, uint64_t purpose) {
    uint64_t key = random_mix(info->hand) + info->actual.gone + (purpose << ARB_DECK_SIZE);
    return random_stream(search ? search->seed : 0, key);
}

static Evaluation evaluate_hidden(const Network *network, const InfoState *info,
                                  const Effort *effort, const arb_search *search) {
    Belief belief;
    briscola_belief(network, info, effort->memory, &belief);
    if (info->actual.count >= EXPECTIMAX_FROM && effort->playout == BY_NETWORK &&
        effort->tricks > 0)
        return briscola_expectimax(network, info, &belief);

    Random random = briscola_info_random(info, search, 0);
    Sampler sampler;
    Budget budget;
    Quota quota = {&budget};
    briscola_sampler_start(&sampler, &belief, &random);
    budget_start(&budget, search, "playing out deals", effort->nodes);
    Evaluation evaluation = briscola_monte_carlo(network, info, effort, &sampler, &quota);
    quota_close(&quota);
    return evaluation;
}

static bool better(const Estimate *one, const Estimate *other) {
    return one->value != other->value ? one->value > other->value
                                      : one->tie_break > other->tie_break;
}

static void sort(Evaluation *evaluation) {
    Estimate *cards = evaluation->cards;
    for (int i = 1; i < evaluation->count; i++) {
        for (int j = i; j > 0 && better(&cards[j], &cards[j - 1]); j--) {
            Estimate moved = cards[j];
            cards[j] = cards[j - 1];
            cards[j - 1] = moved;
        }
    }
}

/* A level round one is no draw, since its match goes on. */
static void mark_draws(const PublicState *state, Evaluation *evaluation) {
    if (state->for_points) return;
    arb_cards in_play = ALL_CARDS & ~state->gone;
    if (state->led != ARB_NO_CARD) in_play |= card_bit(state->led);
    bool settled = cards_points(in_play) == 0;
    evaluation->exact |= settled;
    for (int i = 0; i < evaluation->count && evaluation->exact; i++) {
        Estimate *estimate = &evaluation->cards[i];
        if (settled) estimate->value = estimate->noise = 0;
        estimate->draw = estimate->value == 0;
    }
}

Evaluation briscola_evaluate(const Network *network, const InfoState *info, const Effort *effort,
                             const arb_search *search) {
    const PublicState *actual = &info->actual;
    Evaluation evaluation =
        actual->count >= OPEN_FROM
            ? briscola_minimax(info_now(info), info->hand, info_other_hand(info))
            : evaluate_hidden(network, info, effort, search);
    sort(&evaluation);
    if (!state_decided(actual)) {
        mark_draws(actual, &evaluation);
        return evaluation;
    }

    /* The cards are in order of points, and the result is the same for all. */
    evaluation.exact = true;
    for (int i = 0; i < evaluation.count; i++) {
        evaluation.cards[i].value = actual->needs[actual->mover] <= 0 ? VALUE_WIN : -VALUE_WIN;
        evaluation.cards[i].noise = 0;
    }
    return evaluation;
}

int briscola_chance(Value value, bool exact) {
    int chance = ((value + VALUE_WIN) * ARB_CERTAIN + VALUE_WIN) / (2 * VALUE_WIN);
    int margin = !exact;
    return chance < margin ? margin : chance > ARB_CERTAIN - margin ? ARB_CERTAIN - margin : chance;
}
