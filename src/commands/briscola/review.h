/* Printing the review of a game. */
#ifndef COMMANDS_BRISCOLA_REVIEW_H
#define COMMANDS_BRISCOLA_REVIEW_H

#include "briscola/search/review.h"
#include "commands/briscola/report.h"

extern const Command briscola_review_command;

/* Reviews the game and prints it for people. The graph is of `seat`, whose hand must be known. */
arb_status briscola_print_review(const Request *request, const Record *record, int seat, Out *out,
                                 Refusal *error);

/* A seat's chance at each of its moves, and last at the end if the game is over. */
typedef struct {
    int count;
    int chances[ARB_MOST_TRICKS + 1];
    bool draws[ARB_MOST_TRICKS + 1];
    arb_briscola_mark marks[ARB_MOST_TRICKS + 1];
} Graph;

typedef struct {
    const Record *record;
    Review review;
    int seat;
    Graph graph;
} Reviewed;

/* "inaccuracy" and so on; NULL for no mark. */
extern const char *const briscola_mark_names[ARB_MARK_COUNT];

void briscola_review_text(const Request *request, const Reviewed *reviewed, Out *out);

#endif
