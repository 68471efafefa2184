/* Expectimax over what the player knows: deals that look alike to it get the same card. */
#include "briscola/search/player/evaluate.h"

enum {
    STOCK_LIMIT = 4, /* three hidden cards and the turn-up */
    DEAL_LIMIT = 120 /* the ways to place those and the other hand */
};

typedef struct {
    World world;
    int64_t weight;
} WeightedWorld;

typedef struct {
    const Network *network;
    int me;
} Expectimax;

/* Each function returns the sum of weight times value, over worlds that the player cannot tell
 * apart. */
static int64_t total_from(const Expectimax *search, const WeightedWorld *worlds, int count);

/* Parts the worlds by the card that the player has just drawn, if any. */
static int64_t total_by_hand(const Expectimax *search, WeightedWorld *worlds, int count) {
    int64_t total = 0;
    while (count > 0) {
        arb_cards hand = worlds[0].world.hands[search->me];
        int alike = 0;
        for (int i = 0; i < count; i++) {
            if (worlds[i].world.hands[search->me] != hand) continue;
            WeightedWorld moved = worlds[i];
            worlds[i] = worlds[alike];
            worlds[alike++] = moved;
        }
        total += total_from(search, worlds, alike);
        worlds += alike;
        count -= alike;
    }
    return total;
}

static int64_t total_after_mine(const Expectimax *search, const WeightedWorld *worlds, int count,
                                arb_card card) {
    WeightedWorld next[DEAL_LIMIT];
    for (int i = 0; i < count; i++) {
        next[i] = worlds[i];
        world_play(&next[i].world, card);
    }
    return total_by_hand(search, next, count);
}

static int64_t total_of_theirs(const Expectimax *search, const WeightedWorld *worlds, int count) {
    Scores odds[DEAL_LIMIT];
    arb_cards held = 0, last = 0;
    for (int i = 0; i < count; i++) {
        arb_cards hand = worlds[i].world.hands[!search->me];
        odds[i] = i > 0 && hand == last
                      ? odds[i - 1]
                      : briscola_opponent_odds(search->network, &worlds[i].world.state, hand);
        held |= last = hand;
    }
    int64_t total = 0;
    for (; held; held &= held - 1) {
        arb_card card = cards_first(held);
        WeightedWorld next[DEAL_LIMIT];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            arb_cards hand = worlds[i].world.hands[!search->me];
            if (!(hand & card_bit(card))) continue;
            int64_t share = odds[i].scores[cards_count(hand & (card_bit(card) - 1))];
            next[kept] = worlds[i];
            next[kept].weight = worlds[i].weight * share / ODDS_TOTAL;
            world_play(&next[kept++].world, card);
        }
        total += total_by_hand(search, next, kept);
    }
    return total;
}

static int64_t total_from(const Expectimax *search, const WeightedWorld *worlds, int count) {
    const World *first = &worlds[0].world;
    int64_t total = 0;
    if (world_settled(first)) {
        for (int i = 0; i < count; i++)
            total += worlds[i].weight * briscola_settled_value(&worlds[i].world, search->me);
        return total;
    }
    if (first->state.mover != search->me) return total_of_theirs(search, worlds, count);
    total = INT64_MIN;
    for (arb_cards rest = first->hands[search->me]; rest; rest &= rest - 1) {
        int64_t after = total_after_mine(search, worlds, count, cards_first(rest));
        if (after > total) total = after;
    }
    return total;
}

typedef struct {
    WeightedWorld worlds[DEAL_LIMIT];
    arb_card stocks[DEAL_LIMIT][STOCK_LIMIT];
    int count;
} Deals;

/* Adds a world for each order of the stock's hidden cards, which are one or three. */
static void add_orders(Deals *deals, const WeightedWorld *start, arb_cards hidden) {
    static const uint8_t ORDERS[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                        {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    arb_card cards[ARB_DECK_SIZE] = {0};
    int depth = list_cards(hidden, cards) == 1 ? 1 : 3;
    for (int order = 0; order < (depth == 1 ? 1 : 6); order++) {
        arb_card *stock = deals->stocks[deals->count];
        for (int i = 0; i < depth; i++) stock[i] = cards[ORDERS[order][i]];
        stock[depth] = start->world.state.turn_up;
        deals->worlds[deals->count] = *start;
        deals->worlds[deals->count++].world.stock = stock;
    }
}

static void list_deals(const InfoState *info, const Belief *belief, Deals *deals) {
    WeightedWorld start = {{*info_now(info)}};
    int me = start.world.state.mover;
    start.world.hands[me] = info->hand;
    deals->count = 0;
    for (arb_cards hand = belief->unseen; hand; hand = (hand - 1) & belief->unseen) {
        if (cards_count(hand) != 2 + belief->has_drawn) continue;
        start.world.hands[!me] = hand;
        start.weight = 0;
        for (int i = 0; i < belief->pair_count; i++)
            if (!(belief->pairs[i] & ~hand)) start.weight += belief->weights[i];
        start.weight *= ODDS_TOTAL; /* room for the shares */
        add_orders(deals, &start, belief->unseen ^ hand);
    }
}

/* Only the last card before the stock is gone leaves nothing to the model of the opponent. */
static bool draws_in_every_deal(const Deals *deals, arb_card card) {
    for (int i = 0; i < deals->count; i++) {
        World world = deals->worlds[i].world;
        world_play(&world, card);
        if (world.state.for_points || !world_settled(&world) ||
            briscola_settled_value(&world, 0) != 0)
            return false;
    }
    return true;
}

Evaluation briscola_expectimax(const Network *network, const InfoState *info,
                               const Belief *belief) {
    const PublicState *state = info_now(info);
    Expectimax search = {network, state->mover};
    Deals deals;
    int64_t weight = 0;
    list_deals(info, belief, &deals);
    for (int i = 0; i < deals.count; i++) weight += deals.worlds[i].weight;

    Scores logits = briscola_logits(network, state, info->hand);
    Evaluation evaluation = {ARB_HAND_SIZE};
    for (int i = 0; i < ARB_HAND_SIZE && weight > 0; i++) {
        int64_t total = total_after_mine(&search, deals.worlds, deals.count, logits.cards[i]);
        evaluation.cards[i] =
            (Estimate){logits.cards[i], (Value)(total / weight), 0, logits.scores[i],
                       draws_in_every_deal(&deals, logits.cards[i])};
    }
    return evaluation;
}
