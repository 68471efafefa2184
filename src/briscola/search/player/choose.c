/* The players: each level is a way to pick a card, and an effort for the chances that it shows. */
#include "briscola/search/player/choose.h"

#include "briscola/search/player/heuristics.h"

const char *const briscola_player_names[ARB_PLAYER_COUNT + 1] = {
    "beginner", "easy", "medium", "hard", "expert", "random", "greedy", "sampler", NULL};

static const Effort QUICK_EFFORT = {BY_NETWORK, .least_deals = 16, .nodes = 16};
static const Effort SAMPLER_EFFORT = {BY_RULE, .tricks = TRICK_COUNT, .least_deals = 64,
                                      .nodes = 20000};

enum { EASY_TEMPERATURE = 8, MEDIUM_TEMPERATURE = 4 };

static arb_card random_card(arb_cards hand, Random *random) {
    for (uint32_t skip = random_below(random, (uint32_t)cards_count(hand)); skip > 0; skip--)
        hand &= hand - 1;
    return cards_first(hand);
}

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
    bool open = state->count >= OPEN_FROM;
    switch (player) {
    case ARB_PLAYER_RANDOM: return random_card(info->hand, &random);
    case ARB_PLAYER_GREEDY: return briscola_greedy_card(state, info->hand);
    case ARB_PLAYER_BEGINNER: return briscola_beginner_card(state, info->hand, &random);
    case ARB_PLAYER_EASY:
        return open ? briscola_greedy_card(state, info->hand)
                    : network_card(network, info, player, &random);
    case ARB_PLAYER_MEDIUM:
    case ARB_PLAYER_HARD: return open ? ARB_NO_CARD : network_card(network, info, player, &random);
    default: return ARB_NO_CARD;
    }
}

static const Effort *effort_of(arb_briscola_player player) {
    if (player == ARB_PLAYER_EXPERT) return &briscola_expert_effort;
    return player == ARB_PLAYER_SAMPLER ? &SAMPLER_EFFORT : &QUICK_EFFORT;
}

arb_card briscola_pick(const Network *network, const Observation *seen, arb_briscola_player player,
                       const arb_search *search) {
    InfoState info;
    briscola_info_state(seen, &info);
    arb_card card = card_without_search(network, &info, player, search);
    if (card != ARB_NO_CARD) return card;
    return briscola_evaluate(network, &info, effort_of(player), search).cards[0].card;
}

Choice briscola_choose(const Network *network, const Observation *seen, arb_briscola_player player,
                       const arb_search *search) {
    InfoState info;
    briscola_info_state(seen, &info);
    Evaluation evaluation = briscola_evaluate(network, &info, effort_of(player), search);
    arb_card card = card_without_search(network, &info, player, search);
    Choice choice = {card == ARB_NO_CARD ? evaluation.cards[0].card : card, evaluation.count,
                     .proven = evaluation.exact};
    for (int i = 0; i < evaluation.count; i++) {
        const Estimate *estimate = &evaluation.cards[i];
        choice.options[i] = (RatedCard){
            estimate->card, briscola_chance(estimate->value, evaluation.exact), estimate->draw};
    }
    return choice;
}
