#include "briscola/model/observation.h"

bool briscola_observation_ok(const Observation *seen) {
    if (!seat_count_ok(seen->seats) || seen->seat < 0 || seen->seat >= seen->seats) return false;
    arb_cards cards = seen->unseen | (seen->stock_left > 0 ? card_bit(seen->turn_up) : 0);
    int count = cards_count(seen->unseen) + (seen->stock_left > 0) + seen->played_count;
    for (int i = 0; i < seen->played_count; i++) cards |= card_bit(seen->played[i]);
    for (int place = 0; place < seen->seats; place++) {
        int seat = (seen->tricks[seen->trick_count].leader + place) % seen->seats;
        int known = cards_count(seen->hands[seat]);
        int due = hand_size_due(seen->seats, seen->card_count, seen->played_count, place);
        if (seat == seen->seat ? known != due : known > due) return false;
        cards |= seen->hands[seat];
        count += known;
    }
    return count == seen->card_count && cards_count(cards) == count;
}
