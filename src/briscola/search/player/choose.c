/* The players: each level is a way to pick a card, and an effort for the chances that it shows. */
#include "briscola/search/player/choose.h"

#include "briscola/search/player/heuristics.h"
#include "core/language.h"

const char *const briscola_player_names[ARB_PLAYER_COUNT + 1] = {TRANSLATABLE("beginner"),
                                                                 TRANSLATABLE("easy"),
                                                                 TRANSLATABLE("medium"),
                                                                 TRANSLATABLE("hard"),
                                                                 TRANSLATABLE("expert"),
                                                                 "random",
                                                                 "greedy",
                                                                 "sampler",
                                                                 NULL};

static const Effort QUICK_EFFORT = {BY_NETWORK, .least_deals = 16, .nodes = 16};
static const Effort SAMPLER_EFFORT = {BY_RULE, .tricks = TRICK_COUNT, .least_deals = 64,
                                      .nodes = 20000};

enum { EASY_TEMPERATURE = 8 * TEMPERATURE_ONE, MEDIUM_TEMPERATURE = 4 * TEMPERATURE_ONE };

static arb_card softmax_card(Scores logits, int temperature, Random *random) {
    Scores odds = briscola_odds(logits, temperature);
    int32_t roll = (int32_t)random_below(random, ODDS_TOTAL);
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        roll -= odds.scores[i];
        if (roll < 0) return odds.cards[i];
    }
    return odds.cards[scores_top(&odds)];
}

static arb_card network_card(const Network *network, const InfoState *info,
                             arb_briscola_player player, Random *random) {
    Scores logits = briscola_logits(network, info_now(info), info->hand);
    if (player == ARB_PLAYER_HARD) return logits.cards[scores_top(&logits)];
    return softmax_card(logits, player == ARB_PLAYER_EASY ? EASY_TEMPERATURE : MEDIUM_TEMPERATURE,
                        random);
}

/* ARB_NO_CARD when the player takes the card that its search judges best. */
static arb_card card_without_search(const Network *network, const InfoState *info,
                                    arb_briscola_player player, const arb_search *search) {
    const PublicState *state = info_now(info);
    Random random = briscola_info_random(info, search, 1);
    bool open = stock_gone(state);
    switch (player) {
    case ARB_PLAYER_RANDOM: return briscola_random_card(info->hand, &random);
    case ARB_PLAYER_GREEDY: return briscola_greedy_card(&state->now, info->hand);
    case ARB_PLAYER_BEGINNER: return briscola_beginner_card(&state->now, info->hand, &random);
    case ARB_PLAYER_EASY:
        return open ? briscola_greedy_card(&state->now, info->hand)
                    : network_card(network, info, player, &random);
    case ARB_PLAYER_MEDIUM:
    case ARB_PLAYER_HARD: return open ? ARB_NO_CARD : network_card(network, info, player, &random);
    default: return ARB_NO_CARD;
    }
}

/* Those for which that can give ARB_NO_CARD. */
bool briscola_player_searches(arb_briscola_player player) {
    return player == ARB_PLAYER_MEDIUM || player == ARB_PLAYER_HARD ||
           player == ARB_PLAYER_EXPERT || player == ARB_PLAYER_SAMPLER;
}

static Effort effort_of(arb_briscola_player player, int seats, const arb_search *search) {
    if (player != ARB_PLAYER_EXPERT)
        return player == ARB_PLAYER_SAMPLER ? SAMPLER_EFFORT : QUICK_EFFORT;
    return search && search->budget >= REVIEW_NODES ? briscola_review_effort
                                                    : briscola_expert_effort(seats);
}

static Evaluation evaluate_as(const Network *network, const InfoState *info,
                              arb_briscola_player player, const arb_search *search) {
    Effort effort = effort_of(player, info->actual.now.seats, search);
    return briscola_evaluate(network, info, &effort, search);
}

arb_card briscola_pick(const Observation *seen, arb_briscola_player player,
                       const arb_search *search) {
    Network network = network_for(seen->seats);
    InfoState info;
    briscola_info_state(seen, &info);
    if (mover_may_swap(&info.actual, info.hand)) return ARB_SWAP;
    arb_card card = cards_count(info.hand) == 1
                        ? cards_first(info.hand)
                        : card_without_search(&network, &info, player, search);
    if (card == ARB_NO_CARD) card = evaluate_as(&network, &info, player, search).cards[0].card;
    return briscola_card_with_counterpart(seen->rules, card);
}

Choice briscola_choose(const Observation *seen, arb_briscola_player player,
                       const arb_search *search) {
    Network network = network_for(seen->seats);
    InfoState info;
    briscola_info_state(seen, &info);
    bool swap = briscola_info_swap(&info);
    Evaluation evaluation = evaluate_as(&network, &info, player, search);
    arb_card card = card_without_search(&network, &info, player, search);
    if (card == ARB_NO_CARD) card = evaluation.cards[0].card;
    Choice choice = {briscola_card_with_counterpart(seen->rules, card), swap, evaluation.count,
                     .proven = evaluation.exact};
    for (int i = 0; i < evaluation.count; i++) {
        const Estimate *estimate = &evaluation.cards[i];
        choice.options[i] =
            (RatedCard){briscola_card_with_counterpart(seen->rules, estimate->card),
                        briscola_chance(estimate->value, estimate->sure), estimate->draw};
    }
    return choice;
}
