/* Expectimax over what the player knows: deals that look alike to it get the same card. */
#include "briscola/player/judge.h"

enum {
    STOCK_LIMIT = 4, /* three hidden cards and the turn-up */
    DEAL_LIMIT = 120 /* the ways to place those and the other hand */
};

typedef struct {
    World world;
    int64_t weight;
} Case;

typedef struct {
    const Network *network;
    int me;
} Seeker;

/* Each function returns the sum of weight times value, over cases that the player cannot tell
 * apart. */
static int64_t total_from(const Seeker *seeker, const Case *cases, int count);

/* Parts the cases by the card that the player has just drawn, if any. */
static int64_t total_by_hand(const Seeker *seeker, Case *cases, int count) {
    int64_t total = 0;
    while (count > 0) {
        arb_cards hand = cases[0].world.hands[seeker->me];
        int alike = 0;
        for (int i = 0; i < count; i++) {
            if (cases[i].world.hands[seeker->me] != hand) continue;
            Case moved = cases[i];
            cases[i] = cases[alike];
            cases[alike++] = moved;
        }
        total += total_from(seeker, cases, alike);
        cases += alike;
        count -= alike;
    }
    return total;
}

static int64_t total_after_mine(const Seeker *seeker, const Case *cases, int count, arb_card card) {
    Case next[DEAL_LIMIT];
    for (int i = 0; i < count; i++) {
        next[i] = cases[i];
        world_play(&next[i].world, card);
    }
    return total_by_hand(seeker, next, count);
}

static int64_t total_of_theirs(const Seeker *seeker, const Case *cases, int count) {
    Scores odds[DEAL_LIMIT];
    arb_cards held = 0, last = 0;
    for (int i = 0; i < count; i++) {
        arb_cards hand = cases[i].world.hands[!seeker->me];
        odds[i] = i > 0 && hand == last
                      ? odds[i - 1]
                      : briscola_opponent_odds(seeker->network, &cases[i].world.scene, hand);
        held |= last = hand;
    }
    int64_t total = 0;
    for (; held; held &= held - 1) {
        arb_card card = cards_first(held);
        Case next[DEAL_LIMIT];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            arb_cards hand = cases[i].world.hands[!seeker->me];
            if (!(hand & card_bit(card))) continue;
            int64_t share = odds[i].scores[cards_count(hand & (card_bit(card) - 1))];
            next[kept] = cases[i];
            next[kept].weight = cases[i].weight * share / ODDS_TOTAL;
            world_play(&next[kept++].world, card);
        }
        total += total_by_hand(seeker, next, kept);
    }
    return total;
}

static int64_t total_from(const Seeker *seeker, const Case *cases, int count) {
    const World *first = &cases[0].world;
    int64_t total = 0;
    if (world_settled(first)) {
        for (int i = 0; i < count; i++)
            total += cases[i].weight * briscola_settled_value(&cases[i].world, seeker->me);
        return total;
    }
    if (first->scene.mover != seeker->me) return total_of_theirs(seeker, cases, count);
    total = INT64_MIN;
    for (arb_cards rest = first->hands[seeker->me]; rest; rest &= rest - 1) {
        int64_t after = total_after_mine(seeker, cases, count, cards_first(rest));
        if (after > total) total = after;
    }
    return total;
}

typedef struct {
    Case cases[DEAL_LIMIT];
    arb_card stocks[DEAL_LIMIT][STOCK_LIMIT];
    int count;
} Deals;

/* Adds a case for each order of the stock's hidden cards, which are one or three. */
static void add_orders(Deals *deals, const Case *start, arb_cards hidden) {
    static const uint8_t ORDERS[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                        {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    arb_card cards[ARB_DECK_SIZE] = {0};
    int depth = list_cards(hidden, cards) == 1 ? 1 : 3;
    for (int order = 0; order < (depth == 1 ? 1 : 6); order++) {
        arb_card *stock = deals->stocks[deals->count];
        for (int i = 0; i < depth; i++) stock[i] = cards[ORDERS[order][i]];
        stock[depth] = start->world.scene.turn_up;
        deals->cases[deals->count] = *start;
        deals->cases[deals->count++].world.stock = stock;
    }
}

static void list_deals(const Sight *sight, const Belief *belief, Deals *deals) {
    Case start = {{*sight_scene(sight)}};
    int me = start.world.scene.mover;
    start.world.hands[me] = sight->hand;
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

Judgement briscola_judge_ending(const Network *network, const Sight *sight, const Belief *belief) {
    const Scene *scene = sight_scene(sight);
    Seeker seeker = {network, scene->mover};
    Deals deals;
    int64_t weight = 0;
    list_deals(sight, belief, &deals);
    for (int i = 0; i < deals.count; i++) weight += deals.cases[i].weight;

    Scores logits = briscola_logits(network, scene, sight->hand);
    Judgement judgement = {ARB_HAND_SIZE};
    for (int i = 0; i < ARB_HAND_SIZE && weight > 0; i++) {
        int64_t total = total_after_mine(&seeker, deals.cases, deals.count, logits.cards[i]);
        judgement.cards[i] =
            (Estimate){logits.cards[i], (Value)(total / weight), 0, logits.scores[i]};
    }
    return judgement;
}
