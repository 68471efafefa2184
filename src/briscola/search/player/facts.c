#include "briscola/search/player/facts.h"

#include "briscola/search/player/evaluate.h"
#include "briscola/search/player/splits.h"

enum { SAMPLED_DEALS = 20000 };

/* The weight of the deals in which a seat holds each card, and any trump. */
typedef struct {
    uint64_t cards[ARB_DECK_SIZE], trump, total;
} Holdings;

static void add_hands(const Belief *belief, const arb_cards *hands, int trump, uint64_t weight,
                      Holdings *holdings) {
    for (int other = 0; other < belief->count; other++) {
        arb_cards hand = hands[belief->hands[other].seat];
        holdings[other].total += weight;
        if (hand & cards_of_suit((arb_suit)trump)) holdings[other].trump += weight;
        for (; hand; hand &= hand - 1) holdings[other].cards[cards_first(hand)] += weight;
    }
}

static void add_splits(const InfoState *info, const Belief *belief, bool blind,
                       Holdings *holdings) {
    Splits splits;
    briscola_list_splits(info, belief, &splits);
    for (const Split *split = splits.list; split < splits.list + splits.count; split++)
        add_hands(belief, split->hands, info->actual.now.trump, blind ? 1 : split->weight,
                  holdings);
}

static void add_samples(const InfoState *info, const Belief *belief, Holdings *holdings) {
    Sampler sampler;
    arb_card stock[ARB_DECK_SIZE];
    briscola_sampler_start(&sampler, info, belief, briscola_info_random(info, NULL, 2));
    for (int deal = 0; deal < SAMPLED_DEALS; deal++) {
        World world = briscola_sample_world(&sampler, 0, stock);
        add_hands(belief, world.hands, info->actual.now.trump, 1, holdings);
    }
}

static void find_holdings(const InfoState *info, const Belief *belief, bool blind,
                          Holdings *holdings) {
    if (stock_gone(&info->actual)) {
        add_splits(info, belief, blind, holdings);
    } else if (belief->count > 1) {
        add_samples(info, belief, holdings);
    } else {
        holdings->total = ARB_CERTAIN;
        holdings->trump =
            (uint64_t)briscola_belief_holds(belief, cards_of_suit(info->actual.now.trump));
        for (int card = 0; card < ARB_DECK_SIZE; card++)
            holdings->cards[card] =
                (uint64_t)briscola_belief_holds(belief, card_bit((arb_card)card));
    }
}

static int chance_of(uint64_t weight, const Holdings *holdings) {
    return holdings->total > 0 ? (int)(weight * ARB_CERTAIN / holdings->total) : 0;
}

static bool seems_to_go_by_rule(const HandBelief *belief) {
    uint64_t weights[GUESSED_STYLES];
    briscola_hand_weights(belief, ALL_CARDS, weights);
    return weights[ALL_BY_RULE] + weights[HALF_BY_RULE] > 19 * weights[AS_NETWORK];
}

static void note_hands(const Observation *seen, const InfoState *info, Facts *facts) {
    Network network = network_for(seen->seats);
    Belief belief;
    Holdings blind[MOST_PLAYERS - 1] = {{{0}}}, likely[MOST_PLAYERS - 1] = {{{0}}};
    briscola_belief(&network, info, 0, &belief);
    find_holdings(info, &belief, true, blind);
    briscola_belief(&network, info, TRICK_COUNT, &belief);
    find_holdings(info, &belief, false, likely);
    for (int other = 0; other < belief.count; other++) {
        HandFacts *hand = &facts->others[other];
        hand->seat = belief.hands[other].seat;
        hand->known =
            seen->seats == 2 && seen->stock_left == 0 ? facts->out : seen->hands[hand->seat];
        hand->all_known =
            cards_count(hand->known) == briscola_state_hand_size(&info->actual, hand->seat);
        hand->holds_trump = chance_of(likely[other].trump, &likely[other]);
        hand->blind_trump = chance_of(blind[other].trump, &blind[other]);
        hand->by_rule = seems_to_go_by_rule(&belief.hands[other]);
        for (int card = 0; card < ARB_DECK_SIZE; card++)
            hand->holds[card] = chance_of(
                likely[other].cards[card_counterpart(seen->rules, (arb_card)card)], &likely[other]);
    }
}

static arb_cards cards_out(const Observation *seen) {
    arb_cards out = seen->unseen;
    for (int seat = 0; seat < seen->seats; seat++) {
        bool ours = seat % seen->sides == seen->seat % seen->sides;
        if (seat != seen->seat && !(ours && seen->stock_left == 0)) out |= seen->hands[seat];
    }
    return out;
}

/* Even if the best other side took all the rest. */
static int points_to_be_sure(const PublicState *state, int side) {
    int lacking = state_points_left(state) - situation_lead(&state->now, side);
    return state->now.for_points || lacking < 0 ? 0 : lacking / 2 + 1;
}

void briscola_facts(const Observation *seen, Facts *facts) {
    InfoState info;
    briscola_info_state(seen, &info);
    bool swapped = briscola_info_swap(&info);
    *facts = (Facts){.left = state_points_left(&info.actual),
                     .settled = briscola_result_settled(&info.actual),
                     .turn_up = swapped ? info.actual.turn_up : seen->turn_up,
                     .out = cards_out(seen),
                     .draws_left = draws_left(&info.actual)};
    for (int i = 0; i < seen->sides; i++) {
        int side = (seen->seat + i) % seen->sides;
        facts->taken[i] = seen->points[side];
        facts->needs[i] = points_to_be_sure(&info.actual, side);
    }
    facts->trumps_out = facts->out & cards_of_suit(seen->trump);
    facts->high_out = facts->out & briscola_big_cards(seen->trump, seen->rules);
    note_hands(seen, &info, facts);
}
