/* What a network is told about a position: a short list of rows of its first layer.
 *
 * Suits are renamed so that like positions look alike: slot 0 is trumps, and the others are sorted
 * by whether they are taking the trick, by the cards held and by the cards out. A `slotted` card is
 * slot * ARB_RANK_COUNT + rank. */
#ifndef BRISCOLA_SEARCH_NETWORK_INPUTS_H
#define BRISCOLA_SEARCH_NETWORK_INPUTS_H

#include "briscola/search/state/world.h"

enum { INPUT_LIMIT = 40 };

/* One network plays with two seats, and another with three or four. Each has a head for each place
 * in the trick. */
enum { PLACES_OF_TWO = 2, PLACES_OF_MORE = 4 + 3 };

typedef struct {
    uint16_t rows[INPUT_LIMIT];
    int row_count, place;
    uint8_t slot_of[ARB_SUIT_COUNT];
    arb_card cards[ARB_HAND_SIZE]; /* the hand, in rising order */
    uint8_t slotted[ARB_HAND_SIZE];
} Inputs;

#endif
