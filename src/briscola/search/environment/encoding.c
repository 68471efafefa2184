#include "briscola/search/environment/encoding.h"

#include <string.h>

#define BITS(n)                                                                                    \
    {                                                                                              \
        (n) & 1, (n) >> 1 & 1, (n) >> 2 & 1, (n) >> 3 & 1, (n) >> 4 & 1, (n) >> 5 & 1,             \
            (n) >> 6 & 1, (n) >> 7                                                                 \
    }
#define BITS_4(n) BITS(n), BITS((n) + 1), BITS((n) + 2), BITS((n) + 3)
#define BITS_16(n) BITS_4(n), BITS_4((n) + 4), BITS_4((n) + 8), BITS_4((n) + 12)
#define BITS_64(n) BITS_16(n), BITS_16((n) + 16), BITS_16((n) + 32), BITS_16((n) + 48)

static const uint8_t bits_of_byte[256][8] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};

void briscola_encode_cards(arb_cards cards, uint8_t *bytes) {
    for (int first = 0; first < ARB_DECK_SIZE; first += 8)
        memcpy(bytes + first, bits_of_byte[cards >> first & 0xFF], 8);
}

static uint8_t *put_cards(arb_cards cards, uint8_t *bytes) {
    briscola_encode_cards(cards, bytes);
    return bytes + ARB_DECK_SIZE;
}

void briscola_encode(const Observation *seen, uint8_t *bytes) {
    int seats = seen->seats, last = seats - 1; /* a mask, since there are two or four */
    arb_cards played[4] = {0}, down[4] = {0};
    for (int trick = 0, count = 0; count < seen->played_count; trick++) {
        arb_cards *cards = trick < seen->trick_count ? played : down;
        int leader = seen->tricks[trick].leader + seats - seen->seat;
        for (int place = 0; place < seats && count < seen->played_count; place++)
            cards[(leader + place) & last] |= card_bit(seen->played[count++]);
    }
    bytes = put_cards(observed_hand(seen), bytes);
    bytes = put_cards(card_bit(seen->turn_up), bytes);
    for (int seat = 1; seat < seats; seat++) bytes = put_cards(down[seat], bytes);
    for (int seat = 1; seat < seats; seat++)
        bytes = put_cards(seen->hands[(seen->seat + seat) & last], bytes);
    for (int seat = 0; seat < seats; seat++) bytes = put_cards(played[seat], bytes);
    for (arb_suit suit = 0; suit < ARB_SUIT_COUNT; suit++) *bytes++ = suit == seen->trump;
    *bytes++ = (uint8_t)seen->points[seen->seat & 1];
    *bytes++ = (uint8_t)seen->points[!(seen->seat & 1)];
    *bytes++ = (uint8_t)seen->stock_left;
    *bytes = (uint8_t)seen->trick_count;
}
