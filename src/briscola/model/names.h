/* What one card is called, in short form and in words. */
#ifndef BRISCOLA_MODEL_NAMES_H
#define BRISCOLA_MODEL_NAMES_H

#include "briscola/model/cards.h"

enum { DECK_COUNT = ARB_SPANISH_DECK + 1 };

/* "french", "italian", "spanish", then NULL. */
extern const char *const briscola_deck_names[];

/* The short form, such as "Ah"; NULL for no such card or deck. */
const char *briscola_card_name(arb_card card, arb_deck deck);

/* "hearts", or "coppe" or "copas" in those decks. */
const char *briscola_suit_name(arb_suit suit, arb_deck deck);

/* "ace", or "asso" or "as". */
const char *briscola_rank_name(arb_rank rank, arb_deck deck);

static inline const char *briscola_verdict_words(arb_verdict verdict) {
    return verdict == ARB_DRAW ? "Draw!" : verdict == ARB_WIN ? "You Win!" : "You Lose!";
}

/* What one character means in a deck's short form: the rank or suit plus 1, or 0 for nothing. */
typedef struct {
    uint8_t ranks[256], suits[256];
} Letters;

extern const Letters briscola_letters[DECK_COUNT];

/* The words for one rank or suit, as name_key writes them. The first three are the decks' own. */
enum { ROW_WORDS = 14, WORD_SIZE = 11 };
typedef char WordRow[ROW_WORDS][WORD_SIZE];

extern const WordRow briscola_rank_words[ARB_RANK_COUNT], briscola_suit_words[ARB_SUIT_COUNT];

#endif
