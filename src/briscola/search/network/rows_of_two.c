#include "briscola/search/network/rows.h"

static void add_cards_out(const PublicState *state, arb_cards hand, Inputs *inputs) {
    const Tells *tells = &state->tells[!state->now.mover];
    arb_cards out = state_out(state, hand);
    for (int suit = 0; suit < ARB_SUIT_COUNT; suit++) {
        int slot = inputs->slot_of[suit], ranks = ranks_in(out, suit), low = ranks % HALF_SETS;
        int side = (slot - 1) * (HALF_SUIT + 1) + half_set_size(low);
        add_input(inputs, TWO_HIGH + slot * HALF_SETS + (ranks >> HALF_SUIT));
        add_input(inputs, slot ? TWO_LOW + side * AGE_COUNT + tell_age(state, tells->ducked[suit])
                               : TWO_LOW_TRUMPS + low);
    }
    add_input(inputs, TWO_TRUMPS + trump_counts(hand, out, state->now.trump));
}

static void add_score(const Situation *now, Inputs *inputs) {
    int mine = now->needs[now->mover], theirs = now->needs[!now->mover];
    if (now->for_points) {
        add_input(inputs, TWO_LEAD + lead_step(theirs - mine));
        return;
    }
    add_input(inputs, TWO_NEED + need_step(mine));
    add_input(inputs, TWO_NEED + NEED_STEPS + need_step(theirs));
    add_input(inputs, TWO_GAP + gap_step(theirs - mine));
}

static void add_last_trick(const PublicState *state, Inputs *inputs) {
    static const uint8_t WORTH[ARB_RANK_COUNT] = {0, 0, 0, 0, 0, 1, 1, 2, 3, 3};
    const Situation *now = &state->now;
    Play mine = state->recent[now->mover][0], theirs = state->recent[!now->mover][now->down];
    bool i_led = mine.occasion == AT_LEAD;
    int role = !i_led ? LEADS : theirs.overtook ? TAKES : LOSES;
    int their_kind = role * ARB_SUIT_COUNT + inputs->slot_of[card_suit(theirs.card)];
    int my_kind = i_led * 2 + (card_suit(mine.card) == now->trump);
    add_input(inputs, TWO_THEIR_LAST + their_kind * WORTH_COUNT + WORTH[card_rank(theirs.card)]);
    add_input(inputs, TWO_MY_LAST + my_kind * WORTH_COUNT + WORTH[card_rank(mine.card)]);
}

static void add_history(const PublicState *state, Inputs *inputs) {
    const Tells *tells = &state->tells[!state->now.mover];
    add_input(inputs, TWO_LEFT + ages_of_left(state, tells));
    add_input(inputs, TWO_SPENT_HIGH + tell_age(state, tells->spent_high) * AGE_COUNT +
                          tell_age(state, tells->ruffed_cheaply));
    if (state->trick > 0) add_last_trick(state, inputs);
}

void briscola_rows_of_two(const PublicState *state, arb_cards hand, Inputs *inputs) {
    int draws = STOCK_SIZE / 2 - state->trick, phase = (draws <= 4) + (draws <= 1);
    add_hand(&state->now, TWO_HAND, inputs);
    add_cards_out(state, hand, inputs);
    add_score(&state->now, inputs);
    add_history(state, inputs);
    add_input(inputs, TWO_COUNT + state->count);
    add_input(inputs, TWO_TURN_UP + phase * ARB_RANK_COUNT + (int)card_rank(state->turn_up));
    if (state->now.down > 0) add_input(inputs, TWO_LED + slotted(inputs, state->now.to_beat));
}
