/* Briscola's cards. Include arbitro/briscola.h for the whole game. */
#ifndef ARBITRO_BRISCOLA_CARDS_H
#define ARBITRO_BRISCOLA_CARDS_H

#include "core.h"

typedef enum arb_suit { ARB_HEARTS, ARB_DIAMONDS, ARB_CLUBS, ARB_SPADES, ARB_SUIT_COUNT } arb_suit;

/* Weakest first, so that within a suit the greater card takes the trick. */
typedef enum arb_rank {
    ARB_TWO,
    ARB_FOUR,
    ARB_FIVE,
    ARB_SIX,
    ARB_SEVEN,
    ARB_JACK,
    ARB_QUEEN,
    ARB_KING,
    ARB_THREE,
    ARB_ACE,
    ARB_RANK_COUNT
} arb_rank;

enum { ARB_DECK_SIZE = 40, ARB_DECK_POINTS = 120, ARB_HAND_SIZE = 3, ARB_NO_CARD = 255 };

typedef uint8_t arb_card;   /* suit * ARB_RANK_COUNT + rank */
typedef uint64_t arb_cards; /* bit c is set when card c is in the set */

#endif
