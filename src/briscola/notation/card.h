/* Reading one card or suit, however it is written. The text has been through text_clean. */
#ifndef BRISCOLA_NOTATION_CARD_H
#define BRISCOLA_NOTATION_CARD_H

#include "briscola/notation/spelling.h"

/* Takes one card, however it is written, from the front of the text. */
arb_status briscola_scan_card(Text *text, Spelling *spelling, arb_card *card, Refusal *error);

/* A suit's letter, symbol or word, and nothing else. */
arb_status briscola_read_suit(Text text, Spelling *spelling, arb_suit *suit, Refusal *error);

/* The cards that a rank or a suit alone could stand for, as "re" or "coppe"; none for other text.
 */
arb_cards briscola_cards_called(Text text, Spelling *spelling);

#endif
