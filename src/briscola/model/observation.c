#include "briscola/model/observation.h"

arb_cards briscola_observed_left_out(const Observation *seen) {
    arb_cards dealt = seen->unseen | (seen->stock_left > 0 ? card_bit(seen->turn_up) : 0);
    for (int i = 0; i < seen->played_count; i++) dealt |= card_bit(seen->played[i]);
    for (int seat = 0; seat < seen->seats; seat++) dealt |= seen->hands[seat];
    return ALL_CARDS & ~dealt;
}

bool briscola_observation_ok(const Observation *seen) {
    if (!seat_count_ok(seen->seats) || seen->seat < 0 || seen->seat >= seen->seats) return false;
    arb_cards cards = seen->unseen | (seen->stock_left > 0 ? card_bit(seen->turn_up) : 0);
    int count = cards_count(seen->unseen) + (seen->stock_left > 0) + seen->played_count;
    for (int i = 0; i < seen->played_count; i++) cards |= card_bit(seen->played[i]);
    for (int seat = 0; seat < seen->seats; seat++) {
        int known = cards_count(seen->hands[seat]), due = observed_hand_size(seen, seat);
        if (seat == seen->seat ? known != due : known > due) return false;
        cards |= seen->hands[seat];
        count += known;
    }
    return count == seen->card_count && cards_count(cards) == count &&
           !(seen->maybe_left_out & ~seen->unseen);
}
