/* Reading what one side won in the rounds of a match: its cards, or their points. */
#ifndef BRISCOLA_NOTATION_SCORE_H
#define BRISCOLA_NOTATION_SCORE_H

#include "briscola/notation/pile.h"

enum { ROUNDS = 2 };

/* The caller sets the first two members, and reading sets the rest. */
typedef struct {
    Spelling spelling;
    unsigned rules;

    int rounds; /* 1 or 2 */
    Pile piles[ROUNDS];
    int points[ROUNDS];     /* 0 for a round that is not given */
    bool as_number[ROUNDS]; /* given as points, with an empty pile */
    bool parted_at_comma;   /* which might also be a comma within one pile */
} Score;

/* A pile or a number for each round. After a refusal, `rounds` is how many were read. */
arb_status briscola_read_rounds(Text one, Text two, Score *score, Refusal *error);

/* One round or two, in one text. */
arb_status briscola_read_score(Text text, Score *score, Refusal *error);

/* The same in a line of a file, which may be two cells of a spreadsheet. */
arb_status briscola_read_score_line(Text line, Score *score, Refusal *error);

/* Warns of what was read but looks like a slip. */
void briscola_warn_of_score(const Score *score, Warnings *warnings);

#endif
