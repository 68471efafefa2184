#include "briscola/player/habits.h"

/* What parting with a card costs: its points, and more for a trump. */
static int cost(const Scene *scene, arb_card card) {
    int trump_cost = card_suit(card) == scene->trump ? 3 * ARB_RANK_COUNT + 5 : 0;
    return card_points(card) * ARB_RANK_COUNT + (int)card_rank(card) + trump_cost;
}

/* `sign` is 1 for the cheapest card of a set that is not empty, and -1 for the dearest. */
static arb_card by_cost(const Scene *scene, arb_cards cards, int sign) {
    arb_card best = cards_first(cards);
    for (; cards; cards &= cards - 1)
        if (sign * cost(scene, cards_first(cards)) < sign * cost(scene, best))
            best = cards_first(cards);
    return best;
}

static arb_card cheapest(const Scene *scene, arb_cards cards) { return by_cost(scene, cards, 1); }
static arb_card dearest(const Scene *scene, arb_cards cards) { return by_cost(scene, cards, -1); }

static arb_cards taking(const Scene *scene, arb_cards hand) {
    return scene->led == ARB_NO_CARD ? 0 : hand & cards_beating(scene->led, scene->trump);
}

static bool decides(const Scene *scene, int seat, arb_card card) {
    return !scene->for_points && card_points(scene->led) + card_points(card) >= scene->needs[seat];
}

arb_card briscola_greedy_card(const Scene *scene, arb_cards hand) {
    arb_cards takers = taking(scene, hand), plain_takers = takers & ~cards_of_suit(scene->trump);
    if (!takers) return cheapest(scene, hand);
    if (decides(scene, scene->mover, dearest(scene, takers))) return dearest(scene, takers);
    if (plain_takers && card_points(dearest(scene, plain_takers)) > 0)
        return dearest(scene, plain_takers);
    if (takers == hand) return cheapest(scene, hand);

    arb_card discard = cheapest(scene, hand & ~takers);
    int at_stake = card_points(scene->led) + card_points(discard);
    bool worth_taking = at_stake >= 3 || decides(scene, !scene->mover, discard);
    return worth_taking ? cheapest(scene, takers) : discard;
}

arb_card briscola_beginner_card(const Scene *scene, arb_cards hand, Random *random) {
    uint32_t roll = random_below(random, 100);
    arb_cards takers = taking(scene, hand);
    if (scene->led == ARB_NO_CARD) return roll < 25 ? dearest(scene, hand) : cheapest(scene, hand);
    if (takers && roll < 50) return cheapest(scene, takers);
    return roll >= 90 ? cheapest(scene, hand) : briscola_greedy_card(scene, hand);
}
