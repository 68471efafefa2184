#include "briscola/search/state/world.h"

#include <string.h>

bool briscola_world_ok(const World *world) {
    const PublicState *state = &world->state;
    arb_cards placed = state->gone;
    for (int seat = 0; seat < state->now.seats; seat++) {
        arb_cards hand = world->hands[seat];
        if (hand & placed || cards_count(hand) != briscola_state_hand_size(state, seat))
            return false;
        placed |= hand;
    }
    return briscola_state_ok(state) && !(state->shown & ~placed);
}

Value briscola_settled_value(const World *world, int seat) {
    Ending ending = {world->state.now};
    memcpy(ending.hands, world->hands, sizeof ending.hands);
    return briscola_open_value(&ending, seat);
}
