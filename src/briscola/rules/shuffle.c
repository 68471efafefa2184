#include "briscola/rules/shuffle.h"

#include "briscola/rules/deal.h"
#include "core/random.h"

/* A fraction this long can be multiplied by the size of the deck within 64 bits. */
enum { FRACTION_BITS = 58, BATCH = 10 };
#define FRACTION_ONE (UINT64_C(1) << FRACTION_BITS)

/* Ten steps of Fisher and Yates's shuffle, inside out, from one random fraction: its digits in a
 * mixed radix are the ten places. `outcomes` is the product of the radixes. As in random_below,
 * the few fractions that would favour some outcome are drawn again. */
static inline void insert_batch(Random *random, unsigned first, uint64_t outcomes, arb_card *deck) {
    uint64_t fraction;
    do {
        fraction = random_next(random) % FRACTION_ONE;
    } while (fraction * outcomes % FRACTION_ONE < FRACTION_ONE % outcomes);
#pragma GCC unroll 10
    for (unsigned card = first; card < first + BATCH; card++) {
        fraction *= card + 1;
        uint64_t place = fraction / FRACTION_ONE;
        fraction %= FRACTION_ONE;
        deck[card] = (arb_card)card;
        deck[card] = deck[place];
        deck[place] = (arb_card)card;
    }
}

void briscola_shuffle(uint64_t seed, uint64_t number, arb_card deck[ARB_DECK_SIZE]) {
    Random random = random_stream(seed, number);
    insert_batch(&random, 0, UINT64_C(3628800), deck);           /* 1 x 2 x ... x 10 */
    insert_batch(&random, 10, UINT64_C(670442572800), deck);     /* 11 x ... x 20 */
    insert_batch(&random, 20, UINT64_C(109027350432000), deck);  /* 21 x ... x 30 */
    insert_batch(&random, 30, UINT64_C(3075990524006400), deck); /* 31 x ... x 40 */
}

/* Takes out the cards that would not go round, and returns how many are left. */
static int strip_deck(int seats, arb_card deck[ARB_DECK_SIZE]) {
    if (ARB_DECK_SIZE % seats == 0) return ARB_DECK_SIZE;
    arb_cards left_out =
        cards_of_rank(ARB_TWO) & (seats == 3 ? cards_of_suit(ARB_HEARTS) : ALL_CARDS);
    int count = 0;
    for (int i = 0; i < ARB_DECK_SIZE; i++)
        if (!(left_out & card_bit(deck[i]))) deck[count++] = deck[i];
    return count;
}

arb_status briscola_shuffle_deal(int seats, uint64_t seed, uint64_t number, Deal *deal,
                                 Refusal *error) {

    TRY(briscola_check_seats(seats, error));
    /* The padding lets the stock be copied at one fixed size, whatever has been dealt. */
    arb_card deck[ARB_DECK_SIZE + ARB_MOST_SEATS * ARB_HAND_SIZE] = {0};
    briscola_shuffle(seed, number, deck);
    *deal = (Deal){.seats = seats, .stock_count = strip_deck(seats, deck) - seats * ARB_HAND_SIZE};
    const arb_card *next = deck;
    for (int seat = 0; seat < seats; seat++)
        for (int i = 0; i < ARB_HAND_SIZE; i++) deal->hands[seat] |= card_bit(*next++);
    memcpy(deal->stock, next, sizeof deal->stock);
    deal->trump = card_suit(deal->stock[deal->stock_count - 1]);
    return ARB_OK;
}

void briscola_reshuffle_stock(Deal *deal, int kept) {
    Random random = {0};
    for (int i = 0; i < deal->stock_count; i++)
        random.state = random_mix(random.state + deal->stock[i]);
    arb_card *cards = deal->stock + kept;
    for (int left = deal->stock_count - 1 - kept; left > 1; left--) {
        uint32_t place = random_below(&random, (uint32_t)left);
        arb_card card = cards[place];
        cards[place] = cards[left - 1];
        cards[left - 1] = card;
    }
}
