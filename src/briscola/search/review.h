/* The review of a game: where it was lost, and whether by play or by luck. */
#ifndef BRISCOLA_SEARCH_REVIEW_H
#define BRISCOLA_SEARCH_REVIEW_H

#include "arbitro/briscola_review.h"
#include "briscola/model/record.h"
#include "briscola/search/state/situation.h"

/* Chances are the mover's, out of ARB_CERTAIN, and judged on the mover's observation. */
typedef struct {
    int number; /* of cards played before it */
    int seat;
    arb_card card;
    arb_card better;   /* ARB_NO_CARD unless another card was clearly better */
    int before, after; /* with the best card, and with the one played */
    arb_briscola_mark mark;
    bool missed_swap; /* it could have taken the turn-up first, and `before` is with that */
    bool draw_before, draw_after; /* that chance is a certain draw */
} MoveReview;

/* end = start - lost - lost_by_partner + gained + luck. */
typedef struct {
    bool judged; /* false, with all else zero, for a hand that the record does not hold */
    int start;   /* before the deal: an even share, or what the points carried make it */
    int end;     /* the result, or the last chance judged in an unfinished game */
    int lost;    /* by its own play */
    int lost_by_partner, gained; /* by the opponents' play; both 0 unless others_judged */
    int luck;                    /* takes in the other seats' errors when those are not judged */
    int marks[ARB_MARK_COUNT];
    bool draw; /* `end` is a draw */
} SideReview;

typedef struct {
    int move_count;
    MoveReview moves[ARB_DECK_SIZE];
    SideReview seats[MOST_PLAYERS];

    /* Every hand is known, and there are two sides, so that what one loses the other gains. */
    bool others_judged;
} Review;

/* Judges each move whose hand the record holds, with the budget for each. It plays the game again
 * from its deal, and so refuses one that does not follow from it. */
arb_status briscola_review(const Record *record, const arb_search *search, Review *review,
                           Refusal *error);

#endif
