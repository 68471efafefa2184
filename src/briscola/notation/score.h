/* Reading the cards that one side won in the rounds of a match. */
#ifndef BRISCOLA_NOTATION_SCORE_H
#define BRISCOLA_NOTATION_SCORE_H

#include "briscola/notation/pile.h"

enum { ROUNDS = 2 };

typedef struct {
    int rounds; /* 1 or 2 */
    Pile piles[ROUNDS];
    int points[ROUNDS]; /* 0 for a round that is not given */
} Score;

/* A pile for each round. */
arb_status briscola_read_rounds(Text one, Text two, arb_deck deck, Score *score, Refusal *error);

/* One pile or two, in one text. */
arb_status briscola_read_score(Text text, arb_deck deck, Score *score, Refusal *error);

/* The same in a line of a file, which may be two cells of a spreadsheet. */
arb_status briscola_read_score_line(Text line, arb_deck deck, Score *score, Refusal *error);

#endif
