/* The review of a game: where it was lost, and whether by play or by luck. */
#ifndef ARBITRO_BRISCOLA_REVIEW_H
#define ARBITRO_BRISCOLA_REVIEW_H

#include "briscola_record.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For a move that gives up at least 2, 5 or 10 points in 100, beyond the search's noise. */
typedef enum arb_briscola_mark {
    ARB_UNMARKED,
    ARB_INACCURACY,
    ARB_MISTAKE,
    ARB_BLUNDER,
    ARB_MARK_COUNT
} arb_briscola_mark;

/* Chances are the mover's, out of ARB_CERTAIN, and judged on what the mover could see. */
typedef struct arb_briscola_move_review {
    int number; /* of cards played before it */
    int seat;
    arb_card card;
    arb_card better;   /* ARB_NO_CARD unless another card was clearly better */
    int before, after; /* with the best card, and with the one played */
    arb_briscola_mark mark;
} arb_briscola_move_review;

/* The seat's chance starts at `start` and ends at `end`, and
 * end = start - lost + (the other seat's lost) + luck. */
typedef struct arb_briscola_side_review {
    bool judged; /* false, with all else zero, for a hand that the record does not hold */
    int start;   /* before the deal: a half, or what the points carried make it */
    int end;     /* the result, or the last chance judged in an unfinished game */
    int lost;    /* by its own play */
    int luck;    /* takes in the other seat's errors when those are not judged */
    int marks[ARB_MARK_COUNT];
} arb_briscola_side_review;

typedef struct arb_briscola_review {
    int move_count;
    arb_briscola_move_review moves[ARB_DECK_SIZE];
    arb_briscola_side_review sides[2]; /* a pair's play counts as one; none is judged among three */
} arb_briscola_review;

/* Judges each move whose hand the record holds. The budget is for each move, and the answer is the
 * same with any number of threads. Refuses all but a game for two, three or four from a whole deal,
 * and gives ARB_LIMIT if it is cancelled. */
ARB_API arb_status arb_briscola_review_game(const arb_briscola_record *record,
                                            const arb_search *search, arb_briscola_review *review,
                                            arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
