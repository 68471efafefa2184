/* The last three tricks, played by seats that all see every hand. */
#ifndef BRISCOLA_SEARCH_STATE_OPEN_HANDS_H
#define BRISCOLA_SEARCH_STATE_OPEN_HANDS_H

#include "briscola/search/state/situation.h"

typedef struct {
    Situation now;
    arb_cards hands[MOST_PLAYERS];
} Ending;

static inline Ending ending_after(Ending ending, arb_card card) {
    ending.hands[ending.now.mover] ^= card_bit(card);
    situation_play(&ending.now, card);
    return ending;
}

static inline bool ending_over(const Ending *ending) {
    return !ending->hands[ending->now.mover] || situation_decided(&ending->now);
}

/* For two seats: the points by which `seat` ends ahead, when both play for points. */
int briscola_final_lead(const Ending *ending, int seat);

/* Two sides play minimax. Each of three plays for itself, and of equal cards takes the lowest. */
Value briscola_open_value(const Ending *ending, int seat);

#endif
