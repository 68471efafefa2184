/* The review of a two-player game: where it was lost, and whether by play or by luck. */
#ifndef BRISCOLA_SEARCH_REVIEW_H
#define BRISCOLA_SEARCH_REVIEW_H

#include "arbitro/briscola_review.h"
#include "briscola/model/record.h"

/* Chances are the mover's, out of ARB_CERTAIN, and judged on the mover's observation. */
typedef struct {
    int number; /* of cards played before it */
    int seat;
    arb_card card;
    arb_card better;   /* ARB_NO_CARD unless another card was clearly better */
    int before, after; /* with the best card, and with the one played */
    arb_briscola_mark mark;
    bool draw_before, draw_after; /* that chance is a certain draw */
} MoveReview;

/* end = start - lost + (the other seat's lost) + luck. */
typedef struct {
    bool judged; /* false, with all else zero, for a hand that the record does not hold */
    int start;   /* before the deal: a half, or what the points carried make it */
    int end;     /* the result, or the last chance judged in an unfinished game */
    int lost;    /* by its own play */
    int luck;    /* takes in the other seat's errors when those are not judged */
    int marks[ARB_MARK_COUNT];
    bool draw; /* `end` is a draw */
} SideReview;

typedef struct {
    int move_count;
    MoveReview moves[ARB_DECK_SIZE];
    SideReview sides[2];
} Review;

/* Judges each move whose hand the record holds, with the budget for each. It plays the game again
 * from its deal, and so refuses one that does not follow from it. */
arb_status briscola_review(const Record *record, const arb_search *search, Review *review,
                           Refusal *error);

#endif
