#include "briscola/search/player/evaluate.h"

/* With several hands hidden, a further trick adds more noise to a deal than it tells. */
Effort briscola_expert_effort(int seats) {
    if (seats > 2)
        return (Effort){BY_NETWORK, TRICK_COUNT, .tricks = 1, .least_deals = 64, .nodes = 4500};
    return (Effort){BY_NETWORK,     TRICK_COUNT,    .tricks = 3, .least_deals = 64,
                    .nodes = 48000, .last_stop = 6, .slack = 64};
}

const Effort briscola_review_effort = {BY_NETWORK,          .memory = TRICK_COUNT, .tricks = 3,
                                       .least_deals = 2048, .nodes = REVIEW_NODES, .last_stop = 6};

Random briscola_info_random(const InfoState *info, const arb_search *search, uint64_t purpose) {
    uint64_t key = random_mix(info->hand) + info->actual.gone + (purpose << ARB_DECK_SIZE);
    return random_stream(search ? search->seed : 0, key);
}

static Evaluation sample_deals(const Network *network, const InfoState *info, const Belief *belief,
                               const Effort *effort, const arb_search *search) {
    Sampler sampler;
    Budget budget;
    Quota quota = {&budget};
    briscola_sampler_start(&sampler, info, belief, briscola_info_random(info, search, 0));
    budget_start(&budget, search, "playing out deals", effort->nodes);
    Evaluation evaluation = briscola_monte_carlo(network, effort, &sampler, &quota);
    quota_close(&quota);
    return evaluation;
}

static Evaluation run_search(const Network *network, const InfoState *info, const Effort *effort,
                             const arb_search *search) {
    const PublicState *state = &info->actual;
    bool two = state->now.seats == 2;
    if (two && stock_gone(state)) return briscola_minimax(info);
    Belief belief;
    briscola_belief(network, info, effort->memory, &belief);
    if (stock_gone(state)) return briscola_last_tricks(info, &belief);
    if (two && state->count >= EXPECTIMAX_FROM && effort->playout == BY_NETWORK &&
        effort->tricks > 0)
        return briscola_expectimax(network, info, &belief);
    return sample_deals(network, info, &belief, effort, search);
}

static int weight_as_left_out(arb_card card) { return card_rank(card) == ARB_TWO ? 30 : 1; }

/* A value is sure only if it is the same whichever card was left out. */
static Evaluation run_for_each_left_out(const Network *network, const InfoState *info,
                                        const Effort *effort, const arb_search *search) {
    Evaluation mean = run_search(network, info, effort, search);
    int total = weight_as_left_out(info_left_out(info));
    for (arb_cards rest = info->maybe_left_out; rest; rest &= rest - 1) {
        InfoState supposed = *info;
        briscola_info_leave_out(&supposed, cards_first(rest));
        Evaluation other = run_search(network, &supposed, effort, search);
        int weight = weight_as_left_out(cards_first(rest));
        total += weight;
        for (int i = 0; i < mean.count; i++) {
            Value gap = other.cards[i].value - mean.cards[i].value;
            mean.cards[i].value += gap * weight / total;
            mean.cards[i].sure &= other.cards[i].sure && gap == 0;
            mean.exact &= mean.cards[i].sure;
        }
    }
    return mean;
}

/* A card that decides the round needs no estimate, and ranks above or below any estimate. */
static void prove_deciding_cards(const Situation *now, Evaluation *evaluation) {
    for (Estimate *card = evaluation->cards; card < evaluation->cards + evaluation->count; card++) {
        if (card->value > VALUE_WIN) card->value = VALUE_WIN; /* the critic may overshoot */
        if (card->value < -VALUE_WIN) card->value = -VALUE_WIN;
        Situation after = *now;
        situation_play(&after, card->card);
        if (!situation_decided(&after)) continue;
        card->value = situation_value(&after, now->mover);
        card->tie_break =
            card->value * (INT32_MAX / 2 / VALUE_WIN) + situation_lead(&after, now->mover);
        card->sure = true;
    }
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

/* The cards stay in order of points, and the result is the same for all. */
static void settle(Evaluation *evaluation, Value value) {
    evaluation->exact = true;
    for (int i = 0; i < evaluation->count; i++) {
        evaluation->cards[i].value = value;
        evaluation->cards[i].noise = 0;
    }
}

Evaluation briscola_evaluate(const Network *network, const InfoState *info, const Effort *effort,
                             const arb_search *search) {
    const Situation *now = &info->actual.now;
    /* While there is a stock, one blank card hardly matters. */
    Evaluation evaluation = stock_gone(&info->actual) && info->maybe_left_out
                                ? run_for_each_left_out(network, info, effort, search)
                                : run_search(network, info, effort, search);
    if (!stock_gone(&info->actual)) prove_deciding_cards(&info_now(info)->now, &evaluation);
    sort(&evaluation);
    if (briscola_result_settled(&info->actual))
        settle(&evaluation, situation_value(now, now->mover));
    for (Estimate *card = evaluation.cards; card < evaluation.cards + evaluation.count; card++) {
        card->sure |= evaluation.exact;
        /* A level round one is no draw, since its match goes on. */
        card->draw = card->sure && card->value == 0 && !now->for_points;
    }
    return evaluation;
}

int briscola_chance(Value value, bool sure) {
    int chance = ((value + VALUE_WIN) * ARB_CERTAIN + VALUE_WIN) / (2 * VALUE_WIN);
    int margin = !sure;
    return chance < margin ? margin : chance > ARB_CERTAIN - margin ? ARB_CERTAIN - margin : chance;
}
