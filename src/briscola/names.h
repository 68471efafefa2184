/* What one card is called, in short form and in words. */
#ifndef BRISCOLA_NAMES_H
#define BRISCOLA_NAMES_H

#include "briscola/cards.h"
#include "core/error.h"

enum { DECK_COUNT = ARB_SPANISH_DECK + 1 };

/* "french", "italian", "spanish", then NULL. */
extern const char *const briscola_deck_names[];

/* "hearts", or "coppe" or "copas" in those decks. */
const char *briscola_suit_name(arb_suit suit, arb_deck deck);

/* "ace", or "asso" or "as". */
const char *briscola_rank_name(arb_rank rank, arb_deck deck);

/* What one character means in a deck's short form: the rank or suit plus 1, or 0 for nothing. */
typedef struct {
    uint8_t ranks[256], suits[256];
} Letters;

extern const Letters briscola_letters[DECK_COUNT];

/* Takes one card, however it is written, from the front of the text. */
arb_status briscola_scan_card(Text *text, arb_deck deck, arb_card *card, arb_error *error);

/* A suit's letter, symbol or word, and nothing else. */
arb_status briscola_read_suit(Text text, arb_deck deck, arb_suit *suit, arb_error *error);

#endif
