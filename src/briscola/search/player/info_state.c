#include "briscola/search/player/info_state.h"

#include <string.h>

static PublicState for_points_alone(PublicState state, const PublicState *start) {
    state.for_points = true;
    for (int seat = 0; seat < 2; seat++)
        state.needs[seat] = (int16_t)(state.needs[seat] + POINTS_TO_WIN - start->needs[seat]);
    return state;
}

static PublicState state_at_deal(const Observation *seen) {
    arb_briscola_round round = observed_round(seen);
    int carried = round == ARB_SECOND_ROUND ? observed_carried(seen) : 0;
    bool led_first = seen->seat == seen->tricks[0].leader;
    return briscola_state_start(seen->turn_up, round,
                                led_first ? carried : ARB_DECK_POINTS - carried);
}

void briscola_info_state(const Observation *seen, InfoState *info) {
    assert(briscola_observation_ok(seen) && seen->seats == 2 && seen->rules == 0);
    assert(seen->card_count == ARB_DECK_SIZE && seen->seat == seen->to_move && observed_hand(seen));
    const PublicState start = state_at_deal(seen);
    PublicState *now = &info->actual;
    *now = start;
    for (int i = 0; i <= seen->played_count; i++) {
        if (i > 0) briscola_state_play(now, seen->played[i - 1]);
        info->states[i] = state_decided(now) ? for_points_alone(*now, &start) : *now;
    }
    info->hand = observed_hand(seen);
    memcpy(info->played, seen->played, sizeof info->played);
    assert(briscola_state_ok(now) && briscola_state_ok(info_now(info)));
}
