#include "briscola/search/player/splits.h"

#include <string.h>

enum { SPLIT_BITS = 30 };

static bool fits_signal(const InfoState *info, int seat, arb_cards hand) {
    return info->partner_signal == NO_SIGNAL || seat != (info_seat(info) ^ 2) ||
           briscola_signal(hand, info->actual.now.trump, 0) == info->partner_signal;
}

static void deal_rest(const InfoState *info, Split split, int seat, arb_cards rest,
                      Splits *splits) {
    if (seat == info->actual.now.seats) {
        splits->list[splits->count++] = split;
        return;
    }
    int lacking = briscola_state_hand_size(&info->actual, seat) - cards_count(info->known[seat]);
    for (arb_cards part = rest;; part = (part - 1) & rest) {
        split.hands[seat] = info->known[seat] | part;
        if (cards_count(part) == lacking && fits_signal(info, seat, split.hands[seat]))
            deal_rest(info, split, seat + 1, rest ^ part, splits);
        if (!part) return;
    }
}

/* The hands as they were when `count` cards had been played. */
static Ending ending_at(const InfoState *info, const Split *split, int count) {
    Ending ending = {info->states[count].now};
    memcpy(ending.hands, split->hands, sizeof ending.hands);
    for (int at = count; at < info->actual.count; at++)
        ending.hands[info->states[at].now.mover] |= card_bit(info->played[at]);
    return ending;
}

/* Below 1 << 24: three pairs in three styles, each within the belief's 20 bits. */
static uint64_t weigh_seat(const InfoState *info, const HandBelief *belief, Split *split) {
    uint64_t weights[GUESSED_STYLES], total = 1;
    int seat = belief->seat, from = info->actual.open_from;
    briscola_hand_weights(belief, ending_at(info, split, from).hands[seat], weights);
    for (int at = from; at < info->actual.count; at++) {
        if (info->states[at].now.mover != seat) continue;
        Ending ending = ending_at(info, split, at);
        PlayOdds odds = briscola_ending_odds(&ending);
        int place = place_in_hand(ending.hands[seat], info->played[at]);
        for (int style = 0; style < GUESSED_STYLES; style++)
            weights[style] = weights[style] *
                             (uint64_t)odds_with_share(&odds, place, rule_share(style)) /
                             ODDS_TOTAL;
    }
    split->rule_shares[seat] = (uint16_t)briscola_mean_rule_share(weights);
    for (int style = 0; style < GUESSED_STYLES; style++) total += weights[style];
    return total;
}

void briscola_list_splits(const InfoState *info, const Belief *belief, Splits *splits) {
    uint64_t weights[SPLIT_LIMIT], bits = 0;
    splits->count = 0;
    deal_rest(info, (Split){{0}}, 0, info->unseen, splits);
    for (int i = 0; i < splits->count; i++) {
        weights[i] = 1;
        for (int other = 0; other < belief->count; other++) {
            if (other == 2) weights[i] = (weights[i] >> 8) + 1; /* room for a third factor */
            weights[i] *= weigh_seat(info, &belief->hands[other], &splits->list[i]);
        }
        bits |= weights[i];
    }
    int top = 64 - __builtin_clzll(bits | 1);
    for (int i = 0; i < splits->count; i++)
        splits->list[i].weight = (uint32_t)(weights[i] << (64 - top) >> (64 - SPLIT_BITS)) + 1;
}
