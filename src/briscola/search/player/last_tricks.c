/* The last three tricks among three or four: expectimax over the splits of the unseen cards. The
 * mover chooses alike in splits that it cannot tell apart, and so does a partner whose hand it has
 * seen, but for the share of cards that the partner seems to play by rule. */
#include "briscola/search/player/evaluate.h"
#include "briscola/search/player/heuristics.h"
#include "briscola/search/player/splits.h"

typedef struct {
    const InfoState *info;
    Splits splits;
    int me;
} LastTricks;

typedef struct {
    uint32_t weight;
    uint16_t split;
} Candidate;

/* A point in the play, and the splits that fit it. */
typedef struct {
    Situation now;
    arb_cards played;
    const Candidate *candidates;
    int count;
} Node;

typedef struct {
    int64_t total;     /* the sum of weight times value */
    Value worst, best; /* whatever the cards are, and however the other seats play */
} Prospect;

static const Prospect NO_PROSPECT = {0, VALUE_WIN, -VALUE_WIN};

static Prospect prospect_of(const LastTricks *search, const Node *node);

static arb_cards hand_in(const LastTricks *search, const Node *node, int candidate, int seat) {
    return search->splits.list[node->candidates[candidate].split].hands[seat] & ~node->played;
}

static Prospect prospect_after(const LastTricks *search, Node node, arb_card card) {
    node.played |= card_bit(card);
    situation_play(&node.now, card);
    return prospect_of(search, &node);
}

static void widen(Prospect *range, Prospect other) {
    if (other.worst < range->worst) range->worst = other.worst;
    if (other.best > range->best) range->best = other.best;
}

static Prospect own_choice(const LastTricks *search, const Node *node) {
    Prospect chosen = {INT64_MIN, -VALUE_WIN, -VALUE_WIN};
    arb_cards rest = hand_in(search, node, 0, search->me);
    for (; rest && chosen.worst < VALUE_WIN; rest &= rest - 1) {
        Prospect after = prospect_after(search, *node, cards_first(rest));
        if (after.total > chosen.total) chosen.total = after.total;
        if (after.worst > chosen.worst) chosen.worst = after.worst;
        if (after.best > chosen.best) chosen.best = after.best;
    }
    return chosen;
}

static int64_t mean_rule_share(const LastTricks *search, const Node *node) {
    int64_t total = 1, shares = 0;
    for (const Candidate *one = node->candidates; one < node->candidates + node->count; one++) {
        total += one->weight;
        shares +=
            (int64_t)one->weight * search->splits.list[one->split].rule_shares[node->now.mover];
    }
    return shares / total;
}

static Prospect partners_choice(const LastTricks *search, const Node *node) {
    arb_cards hand = hand_in(search, node, 0, node->now.mover);
    arb_card natural = briscola_greedy_card(&node->now, hand);
    Prospect prospect = NO_PROSPECT;
    int64_t most = INT64_MIN, by_rule = 0;
    for (; hand; hand &= hand - 1) {
        Prospect after = prospect_after(search, *node, cards_first(hand));
        widen(&prospect, after);
        if (after.total > most) most = after.total;
        if (cards_first(hand) == natural) by_rule = after.total;
    }
    prospect.total = most;
    if (by_rule < most)
        prospect.total -= (most - by_rule) / ODDS_TOTAL * mean_rule_share(search, node);
    return prospect;
}

/* How often the mover plays each of its cards in one split. */
static void weigh_cards(const LastTricks *search, const Node *node, int candidate,
                        uint16_t shares[ARB_HAND_SIZE]) {
    const Split *split = &search->splits.list[node->candidates[candidate].split];
    Ending ending = {node->now};
    for (int seat = 0; seat < node->now.seats; seat++)
        ending.hands[seat] = split->hands[seat] & ~node->played;
    PlayOdds odds = briscola_ending_odds(&ending);
    for (int i = 0; i < ARB_HAND_SIZE; i++)
        shares[i] = (uint16_t)odds_with_share(&odds, i, split->rule_shares[node->now.mover]);
    /* What rounding left over goes to the first card, so that no weight is lost. */
    shares[0] = (uint16_t)(ODDS_TOTAL - shares[1] - shares[2]);
}

static Prospect unseen_choice(const LastTricks *search, const Node *node) {
    uint16_t shares[SPLIT_LIMIT][ARB_HAND_SIZE];
    Candidate holding[SPLIT_LIMIT];
    arb_cards held = 0;
    for (int i = 0; i < node->count; i++) {
        weigh_cards(search, node, i, shares[i]);
        held |= hand_in(search, node, i, node->now.mover);
    }
    Prospect prospect = NO_PROSPECT;
    for (; held; held &= held - 1) {
        Node next = {node->now, node->played, holding};
        for (int i = 0; i < node->count; i++) {
            arb_cards hand = hand_in(search, node, i, node->now.mover);
            if (!(hand & card_bit(cards_first(held)))) continue;
            uint64_t share = shares[i][place_in_hand(hand, cards_first(held))];
            Candidate one = node->candidates[i];
            holding[next.count++] =
                (Candidate){(uint32_t)(one.weight * share / ODDS_TOTAL), one.split};
        }
        Prospect after = prospect_after(search, next, cards_first(held));
        prospect.total += after.total;
        widen(&prospect, after);
    }
    return prospect;
}

static int64_t weight_of(const Node *node) {
    int64_t weight = 0;
    for (int i = 0; i < node->count; i++) weight += node->candidates[i].weight;
    return weight;
}

static bool is_open_partner(const LastTricks *search, const Situation *now) {
    const InfoState *info = search->info;
    return side_of(now, now->mover) == side_of(now, search->me) &&
           info->known[now->mover] == search->splits.list[0].hands[now->mover];
}

static Prospect prospect_of(const LastTricks *search, const Node *node) {
    const Situation *now = &node->now;
    if (!hand_in(search, node, 0, now->mover) || situation_decided(now)) {
        Value value = situation_value(now, search->me);
        return (Prospect){weight_of(node) * value, value, value};
    }
    if (now->mover == search->me) return own_choice(search, node);
    return is_open_partner(search, now) ? partners_choice(search, node)
                                        : unseen_choice(search, node);
}

Evaluation briscola_last_tricks(const InfoState *info, const Belief *belief) {
    LastTricks search;
    Candidate all[SPLIT_LIMIT];
    search.info = info;
    search.me = info_seat(info);
    briscola_list_splits(info, belief, &search.splits);
    Node root = {info_now(info)->now, 0, all, search.splits.count};
    for (int i = 0; i < root.count; i++)
        all[i] = (Candidate){search.splits.list[i].weight, (uint16_t)i};

    int64_t weight = weight_of(&root);
    arb_card natural = briscola_greedy_card(&root.now, info->hand);
    Evaluation evaluation = {.exact = true};
    for (arb_cards rest = info->hand; rest && weight > 0; rest &= rest - 1) {
        arb_card card = cards_first(rest);
        Prospect prospect = prospect_after(&search, root, card);
        bool sure = prospect.worst == prospect.best;
        Value value = sure ? prospect.worst : (Value)(prospect.total / weight);
        evaluation.cards[evaluation.count++] =
            (Estimate){card, value, 0, card == natural, .sure = sure};
        evaluation.exact &= sure;
    }
    return evaluation;
}
