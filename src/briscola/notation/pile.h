/* Reading piles of cards. The text has been through text_clean. */
#ifndef BRISCOLA_NOTATION_PILE_H
#define BRISCOLA_NOTATION_PILE_H

#include "briscola/notation/spelling.h"

/* Exactly one card. */
arb_status briscola_read_card(Text text, Spelling *spelling, arb_card *card, Refusal *error);

/* One pile, which may be empty. A card given twice is ARB_ILLEGAL. */
arb_status briscola_read_pile(Text text, Spelling *spelling, Pile *pile, Refusal *error);

/* The same, for text that has not been cleaned. */
arb_status briscola_read_raw_pile(const char *text, arb_deck deck, Pile *pile, Refusal *error);

/* How the piles of one line are told apart, besides by being lists or by / ; | vs or a tab. */
typedef struct {
    Spelling *spelling;
    const char *noun; /* "pile" or "hand", for refusals */
    int most;
} PileSyntax;

/* From 1 to syntax->most piles. */
arb_status briscola_read_piles(Text text, const PileSyntax *syntax, Pile *piles, int *count,
                               Refusal *error);

/* Skips what may stand between the cards of a list, and says whether anything is left. */
bool briscola_scan_gap(Text *text);

#endif
