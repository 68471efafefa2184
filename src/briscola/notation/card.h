/* Reading one card or suit, however it is written. The text has been through text_clean. */
#ifndef BRISCOLA_NOTATION_CARD_H
#define BRISCOLA_NOTATION_CARD_H

#include "briscola/model/names.h"
#include "core/refusal.h"

/* Takes one card, however it is written, from the front of the text. */
arb_status briscola_scan_card(Text *text, arb_deck deck, arb_card *card, Refusal *error);

/* A suit's letter, symbol or word, and nothing else. */
arb_status briscola_read_suit(Text text, arb_deck deck, arb_suit *suit, Refusal *error);

#endif
