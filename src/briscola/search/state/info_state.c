#include "briscola/search/state/info_state.h"

#include <assert.h>

static arb_cards counterparts(unsigned rules, arb_cards cards) {
    arb_cards others = 0;
    for (; cards; cards &= cards - 1)
        others |= card_bit(card_counterpart(rules, cards_first(cards)));
    return others;
}

static PublicState state_at_deal(const Observation *seen) {
    arb_card turn_up = observed_first_turn_up(seen);
    return briscola_state_start(
        &(Opening){seen->seats, seen->tricks[0].leader, card_counterpart(seen->rules, turn_up),
                   counterparts(seen->rules, briscola_observed_left_out(seen)),
                   seen->rules & ARB_RULE_SWAP, observed_round(seen), seen->match.points[0]});
}

static void note_state(InfoState *info, const Situation *start) {
    PublicState *state = &info->states[info->actual.count];
    *state = info->actual;
    if (!briscola_result_settled(state)) return;
    state->now.for_points = true;
    for (int side = 0; side < ARB_MOST_SIDES; side++)
        state->now.needs[side] =
            (int16_t)(state->now.needs[side] + WINNING_POINTS - start->needs[side]);
}

static void note_swap(InfoState *info, int seat) {
    arb_cards taken = card_bit(info->actual.turn_up);
    info->swapped_at[seat] = info->actual.count;
    info->swapped_for[seat] = (info->swapped_for[seat] & info->actual.shown) | taken;
    briscola_state_swap(&info->actual);
}

static void replay(const Observation *seen, InfoState *info) {
    const PublicState start = state_at_deal(seen);
    const Swap *swap = seen->swaps;
    info->actual = start;
    for (int i = 0;; i++) {
        for (; swap < seen->swaps + seen->swap_count && swap->after == i; swap++)
            note_swap(info, swap->seat);
        note_state(info, &start.now);
        if (i == seen->played_count) return;
        info->played[i] = card_counterpart(seen->rules, seen->played[i]);
        briscola_state_play(&info->actual, info->played[i]);
    }
}

void briscola_info_state(const Observation *seen, InfoState *info) {
    assert(briscola_observation_ok(seen) && seen->seats <= MOST_PLAYERS);
    assert(seen->seat == seen->to_move && observed_hand(seen));
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        info->known[seat] = counterparts(seen->rules, seen->hands[seat]);
        info->swapped_for[seat] = info->swapped_at[seat] = 0;
    }
    info->hand = info->known[seen->seat];
    info->unseen = counterparts(seen->rules, seen->unseen);
    info->maybe_left_out = counterparts(seen->rules, seen->maybe_left_out);
    info->partner_signal = seen->partner_signal;
    replay(seen, info);
    assert(briscola_state_ok(&info->actual) && briscola_state_ok(info_now(info)));
}

void briscola_info_leave_out(InfoState *info, arb_card card) {
    arb_cards both = card_bit(info_left_out(info)) | card_bit(card);
    info->unseen ^= both;
    info->maybe_left_out ^= both;
    info->actual.gone ^= both;
    for (int count = 0; count <= info->actual.count; count++) info->states[count].gone ^= both;
}

bool briscola_info_swap(InfoState *info) {
    bool able = mover_may_swap(&info->actual, info->hand);
    while (mover_may_swap(&info->actual, info->hand)) {
        info->hand ^= card_bit(info->actual.swap_card) | card_bit(info->actual.turn_up);
        briscola_state_swap(&info->states[info->actual.count]);
        note_swap(info, info_seat(info));
    }
    info->known[info_seat(info)] = info->hand;
    return able;
}
