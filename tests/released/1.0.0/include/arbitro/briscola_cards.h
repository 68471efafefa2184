/* Briscola's cards. Include arbitro/briscola.h for the whole game. */
#ifndef ARBITRO_BRISCOLA_CARDS_H
#define ARBITRO_BRISCOLA_CARDS_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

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

/* Which short form is meant, since "3c" is a different card in each. Words work in all three. */
typedef enum arb_deck {
    ARB_FRENCH_DECK,  /* A 2-7 J Q K; h d c s */
    ARB_ITALIAN_DECK, /* 1-10; C D B S */
    ARB_SPANISH_DECK  /* 1-7, 10-12; C O B E */
} arb_deck;

/* Different cards, in order. */
typedef struct arb_briscola_pile {
    arb_cards set;
    int count;
    arb_card cards[ARB_DECK_SIZE];
} arb_briscola_pile;

/* Reads cards between spaces or commas, or a JSON or Python list. Refuses a card given twice. */
ARB_API arb_status arb_briscola_read_pile(const char *text, arb_deck deck, arb_briscola_pile *pile,
                                          arb_error *error);

/* The short form, such as "Ah"; NULL for no such card or deck. */
ARB_API const char *arb_briscola_card_name(arb_card card, arb_deck deck);

/* A 11, 3 10, K 4, Q 3, J 2, the rest 0. Bits that are no card count for nothing. */
ARB_API int arb_briscola_points(arb_cards cards);

typedef enum arb_verdict { ARB_LOSE = -1, ARB_DRAW, ARB_WIN } arb_verdict;

/* Judges a match of two rounds by the points that one side took in each. */
ARB_API arb_verdict arb_briscola_verdict(int first_round, int second_round);

#ifdef __cplusplus
}
#endif
#endif
