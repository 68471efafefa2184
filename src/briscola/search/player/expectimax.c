/* Expectimax over what the player knows: deals that look alike to it get the same card. */
#include "briscola/search/player/evaluate.h"

enum {
    STOCK_LIMIT = 3, /* the hidden cards */
    DEAL_LIMIT = 120 /* the ways to place those and the other hand */
};

typedef struct {
    World world;
    int64_t weight;
    int rule_share; /* of the opponent, if it has held these cards */
} WeightedWorld;

typedef struct {
    const Network *network;
    int me;
} Expectimax;

/* Each function returns the sum of weight times value, over worlds that the player cannot tell
 * apart. */
static int64_t total_from(const Expectimax *search, const WeightedWorld *worlds, int count);

/* Parts the worlds by the card that the player has just drawn, and by any swap. */
static int64_t total_by_hand(const Expectimax *search, WeightedWorld *worlds, int count) {
    int64_t total = 0;
    while (count > 0) {
        arb_cards hand = worlds[0].world.hands[search->me];
        arb_card turn_up = worlds[0].world.state.turn_up;
        int alike = 0;
        for (int i = 0; i < count; i++) {
            if (worlds[i].world.hands[search->me] != hand ||
                worlds[i].world.state.turn_up != turn_up)
                continue;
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
    PlayOdds odds[DEAL_LIMIT];
    arb_cards held = 0, last = 0;
    for (int i = 0; i < count; i++) {
        arb_cards hand = worlds[i].world.hands[!search->me];
        odds[i] = i > 0 && hand == last
                      ? odds[i - 1]
                      : briscola_play_odds(search->network, &worlds[i].world.state, hand);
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
            int64_t share =
                odds_with_share(&odds[i], place_in_hand(hand, card), worlds[i].rule_share);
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
    if (first->state.now.mover != search->me) return total_of_theirs(search, worlds, count);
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
        deals->worlds[deals->count] = *start;
        deals->worlds[deals->count++].world.stock = stock;
    }
}

static void weigh_hand(const HandBelief *belief, arb_cards hand, WeightedWorld *world) {
    uint64_t weights[GUESSED_STYLES];
    briscola_hand_weights(belief, hand, weights);
    world->rule_share = briscola_mean_rule_share(weights);
    world->weight = 0;
    for (int style = 0; style < GUESSED_STYLES; style++)
        world->weight += (int64_t)weights[style] * ODDS_TOTAL; /* room for the shares */
}

static void list_deals(const InfoState *info, const Belief *belief, Deals *deals) {
    WeightedWorld start = {{*info_now(info)}};
    int me = start.world.state.now.mover;
    start.world.hands[me] = info->hand;
    deals->count = 0;
    for (arb_cards part = belief->unseen;; part = (part - 1) & belief->unseen) {
        arb_cards hand = start.world.hands[!me] = part | info->known[!me];
        if (cards_count(hand) == 2 + belief->hands[0].has_drawn) {
            weigh_hand(&belief->hands[0], hand, &start);
            add_orders(deals, &start, belief->unseen ^ part);
        }
        if (!part) return;
    }
}

/* Only the last card before the stock is gone leaves nothing to the model of the opponent. */
static bool draws_in_every_deal(const Deals *deals, arb_card card) {
    for (int i = 0; i < deals->count; i++) {
        World world = deals->worlds[i].world;
        world_play(&world, card);
        if (world.state.now.for_points || !world_settled(&world) ||
            briscola_settled_value(&world, 0) != 0)
            return false;
    }
    return true;
}

Evaluation briscola_expectimax(const Network *network, const InfoState *info,
                               const Belief *belief) {
    const PublicState *state = info_now(info);
    Expectimax search = {network, state->now.mover};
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
                       .sure = draws_in_every_deal(&deals, logits.cards[i])};
    }
    return evaluation;
}
