#include "briscola/search/player/heuristics.h"

/* What parting with a card costs: its points, and more for a trump. */
static int cost(const PublicState *state, arb_card card) {
    int trump_cost = card_suit(card) == state->trump ? 3 * ARB_RANK_COUNT + 5 : 0;
    return card_points(card) * ARB_RANK_COUNT + (int)card_rank(card) + trump_cost;
}

/* `sign` is 1 for the cheapest card of a set that is not empty, and -1 for the dearest. */
static arb_card by_cost(const PublicState *state, arb_cards cards, int sign) {
    arb_card best = cards_first(cards);
    for (; cards; cards &= cards - 1)
        if (sign * cost(state, cards_first(cards)) < sign * cost(state, best))
            best = cards_first(cards);
    return best;
}

static arb_card cheapest(const PublicState *state, arb_cards cards) {
    return by_cost(state, cards, 1);
}
static arb_card dearest(const PublicState *state, arb_cards cards) {
    return by_cost(state, cards, -1);
}

static arb_cards taking(const PublicState *state, arb_cards hand) {
    return state->led == ARB_NO_CARD ? 0 : hand & cards_beating(state->led, state->trump);
}

static bool decides(const PublicState *state, int seat, arb_card card) {
    return !state->for_points && card_points(state->led) + card_points(card) >= state->needs[seat];
}

arb_card briscola_greedy_card(const PublicState *state, arb_cards hand) {
    arb_cards takers = taking(state, hand), plain_takers = takers & ~cards_of_suit(state->trump);
    if (!takers) return cheapest(state, hand);
    if (decides(state, state->mover, dearest(state, takers))) return dearest(state, takers);
    if (plain_takers && card_points(dearest(state, plain_takers)) > 0)
        return dearest(state, plain_takers);
    if (takers == hand) return cheapest(state, hand);

    arb_card discard = cheapest(state, hand & ~takers);
    int at_stake = card_points(state->led) + card_points(discard);
    bool worth_taking = at_stake >= 3 || decides(state, !state->mover, discard);
    return worth_taking ? cheapest(state, takers) : discard;
}

arb_card briscola_beginner_card(const PublicState *state, arb_cards hand, Random *random) {
    uint32_t roll = random_below(random, 100);
    arb_cards takers = taking(state, hand);
    if (state->led == ARB_NO_CARD) return roll < 25 ? dearest(state, hand) : cheapest(state, hand);
    if (takers && roll < 50) return cheapest(state, takers);
    return roll >= 90 ? cheapest(state, hand) : briscola_greedy_card(state, hand);
}
