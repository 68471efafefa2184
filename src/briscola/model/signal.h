/* What a partner may say of its hand, at tables where talk is allowed. */
#ifndef BRISCOLA_MODEL_SIGNAL_H
#define BRISCOLA_MODEL_SIGNAL_H

#include "briscola/model/cards.h"

/* A big card is one worth 10 or 11 points that is not a trump. */
typedef enum {
    NO_SIGNAL,
    SIGNAL_NOTHING,
    SIGNAL_TRUMPS,
    SIGNAL_BIG_CARD,
    SIGNAL_BOTH,
    SIGNAL_COUNT
} Signal;

/* From SIGNAL_NOTHING, so that a signal's name is at its value less one; and then NULL. */
extern const char *const briscola_signal_names[SIGNAL_COUNT];

arb_cards briscola_big_cards(arb_suit trump, unsigned rules);

/* The true answer for a hand. */
Signal briscola_signal(arb_cards hand, arb_suit trump, unsigned rules);

#endif
