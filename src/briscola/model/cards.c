#include "briscola/model/cards.h"

#include "core/random.h"

int arb_briscola_points(arb_cards cards) { return cards_points(cards); }

arb_verdict arb_briscola_verdict(int first_round, int second_round) {
    int64_t total = (int64_t)first_round + second_round;
    if (total == ARB_DECK_POINTS) return ARB_DRAW;
    return total > ARB_DECK_POINTS ? ARB_WIN : ARB_LOSE;
}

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
