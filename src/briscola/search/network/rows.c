#include "briscola/search/network/rows.h"

static void sort_suits(const PublicState *state, arb_cards hand, Inputs *inputs) {
    const Situation *now = &state->now;
    arb_cards out = state_out(state, hand);
    int taking = now->down == 0 ? -1 : (int)card_suit(now->to_beat);
    int keys[ARB_SUIT_COUNT];
    for (int suit = 0; suit < ARB_SUIT_COUNT; suit++) {
        int key = (suit == now->trump) * 2 + (suit == taking);
        key = key << ARB_RANK_COUNT | ranks_in(hand, suit);
        key = key << ARB_RANK_COUNT | ranks_in(out, suit);
        keys[suit] = key * ARB_SUIT_COUNT + suit;
    }
    for (int suit = 0; suit < ARB_SUIT_COUNT; suit++) {
        int slot = 0;
        for (int other = 0; other < ARB_SUIT_COUNT; other++) slot += keys[other] > keys[suit];
        inputs->slot_of[suit] = (uint8_t)slot;
    }
}

void briscola_inputs(const PublicState *state, arb_cards hand, Inputs *inputs) {
    const Situation *now = &state->now;
    inputs->row_count = 0;
    inputs->place = now->down + (now->seats == 3 ? 4 : 0);
    sort_suits(state, hand, inputs);
    list_cards(hand, inputs->cards);
    for (int i = 0; i < ARB_HAND_SIZE; i++)
        inputs->slotted[i] = (uint8_t)slotted(inputs, inputs->cards[i]);
    if (now->seats == 2) {
        briscola_rows_of_two(state, hand, inputs);
    } else {
        briscola_rows_of_more(state, hand, inputs);
    }
}

void briscola_add_hidden_rows(const World *world, Inputs *inputs) {
    const Situation *now = &world->state.now;
    if (now->seats == 2) {
        add_cards(inputs, TWO_OTHER_HAND, world->hands[!now->mover]);
    } else {
        briscola_hidden_rows_of_more(world, inputs);
    }
}
