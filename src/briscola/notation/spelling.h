/* How one question's cards are written: the deck of their short forms, and what reading them has
 * shown of the writer's own cards. */
#ifndef BRISCOLA_NOTATION_SPELLING_H
#define BRISCOLA_NOTATION_SPELLING_H

#include "briscola/model/names.h"
#include "core/warnings.h"

/* Starts with no more than its first four members set. */
typedef struct {
    arb_deck deck;
    bool deck_named, rules_named; /* by the writer, so that they are in no doubt */
    bool follows;                 /* cards written in a deck's words are shown in that deck */

    arb_cards letters; /* the short forms read in a deck that was not named */
    unsigned worded;   /* a bit for each deck whose words were read */
    bool doubtful;     /* one of the rest is set */
    /* Words as the tables have them, or NULL. */
    const char *foreign_suit; /* from a pack in which C is not clubs */
    const char *portuguese;
    const char *donna_suit, *ten_suit; /* beside a rank that packs use for different cards */
} Spelling;

static inline void spelling_note_letters(Spelling *spelling, arb_cards cards) {
    if (!spelling->deck_named) spelling->letters |= cards;
}

/* A card in words, in which `suit` is empty for a symbol. `english` tells "of spade" from Italian.
 */
void spelling_note_words(Spelling *spelling, Text rank, Text suit, bool english);

/* Whether a short form was read that no other deck has. */
bool spelling_is_french(const Spelling *spelling);

/* The deck in which to name cards to the writer. */
arb_deck spelling_shown_deck(const Spelling *spelling);

/* Warns of each thing that could be read in another way. */
void spelling_warn(const Spelling *spelling, Warnings *warnings);

/* Warns of short forms that are other cards in the writer's usual deck. */
void spelling_warn_reader(const Spelling *spelling, arb_deck usual, Warnings *warnings);

#endif
