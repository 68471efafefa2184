#include "briscola/search/player/heuristics.h"

enum { WORTH_TAKING = 3, WORTH_GUARDING = 10 }; /* points */

arb_card briscola_random_card(arb_cards cards, Random *random) {
    for (uint32_t skip = random_below(random, (uint32_t)cards_count(cards)); skip > 0; skip--)
        cards &= cards - 1;
    return cards_first(cards);
}

/* What parting with a card costs: its points, and more for a trump. */
static int cost(const Situation *now, arb_card card) {
    int trump_cost = card_suit(card) == now->trump ? 3 * ARB_RANK_COUNT + 5 : 0;
    return card_points(card) * ARB_RANK_COUNT + (int)card_rank(card) + trump_cost;
}

/* `sign` is 1 for the cheapest card of a set that is not empty, and -1 for the dearest. */
static arb_card by_cost(const Situation *now, arb_cards cards, int sign) {
    arb_card best = cards_first(cards);
    for (; cards; cards &= cards - 1)
        if (sign * cost(now, cards_first(cards)) < sign * cost(now, best))
            best = cards_first(cards);
    return best;
}

static arb_card cheapest(const Situation *now, arb_cards cards) { return by_cost(now, cards, 1); }
static arb_card dearest(const Situation *now, arb_cards cards) { return by_cost(now, cards, -1); }

static bool decides(const Situation *now, int seat, arb_card card) {
    return !now->for_points && now->pot + card_points(card) >= now->needs[side_of(now, seat)];
}

static arb_card behind_partner(const Situation *now, arb_cards hand) {
    arb_cards trumps = hand & cards_of_suit(now->trump), plain = hand ^ trumps;
    if (mover_is_last(now) && decides(now, now->mover, dearest(now, hand)))
        return dearest(now, hand);
    if (mover_is_last(now) || card_suit(now->to_beat) == now->trump)
        return plain ? dearest(now, plain) : cheapest(now, hand);
    return trumps && now->pot >= WORTH_GUARDING ? dearest(now, trumps) : cheapest(now, hand);
}

static arb_card take_or_discard(const Situation *now, arb_cards hand, arb_cards takers) {
    if (takers == hand) return cheapest(now, hand);
    arb_card discard = cheapest(now, hand & ~takers);
    bool worth_taking =
        now->pot + card_points(discard) >= WORTH_TAKING || decides(now, now->taker, discard);
    return worth_taking ? cheapest(now, takers) : discard;
}

static arb_card as_last(const Situation *now, arb_cards hand, arb_cards takers) {
    arb_cards plain = takers & ~cards_of_suit(now->trump);
    if (decides(now, now->mover, dearest(now, takers))) return dearest(now, takers);
    if (plain && card_points(dearest(now, plain)) > 0) return dearest(now, plain);
    return take_or_discard(now, hand, takers);
}

static arb_card before_opponent(const Situation *now, arb_cards hand, arb_cards takers) {
    arb_cards trumps = takers & cards_of_suit(now->trump);
    if (trumps && now->pot >= WORTH_GUARDING) return dearest(now, trumps);
    arb_cards big = (cards_of_rank(ARB_ACE) | cards_of_rank(ARB_THREE)) & ~trumps;
    return takers & ~big ? take_or_discard(now, hand, takers & ~big) : cheapest(now, hand);
}

arb_card briscola_greedy_card(const Situation *now, arb_cards hand) {
    if (partner_is_taking(now)) return behind_partner(now, hand);
    arb_cards takers = overtaking(now, hand);
    if (!takers) return cheapest(now, hand);
    return mover_is_last(now) ? as_last(now, hand, takers) : before_opponent(now, hand, takers);
}

arb_card briscola_beginner_card(const Situation *now, arb_cards hand, Random *random) {
    uint32_t roll = random_below(random, 100);
    arb_cards takers = overtaking(now, hand);
    if (now->down == 0) return roll < 25 ? dearest(now, hand) : cheapest(now, hand);
    if (takers && roll < 50) return cheapest(now, takers);
    return roll >= 90 ? cheapest(now, hand) : briscola_greedy_card(now, hand);
}
