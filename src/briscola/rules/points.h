/* Where the points of a game are, and why each trick went as it did. */
#ifndef BRISCOLA_RULES_POINTS_H
#define BRISCOLA_RULES_POINTS_H

#include "briscola/model/table.h"

/* Each side's points after the first `tricks` tricks. */
void briscola_points_after(const Table *game, int tricks, int points[ARB_MOST_SIDES]);

/* The points that nobody has taken yet, the trick in play included. */
int briscola_points_left(const Table *game);

typedef enum {
    HIGHEST_TRUMP,
    ONLY_TRUMP,
    HIGHEST_OF_SUIT,
    UNANSWERED,
    TRICK_REASON_COUNT
} TrickReason;

/* Why the winner's card took a finished trick. */
TrickReason briscola_trick_reason(const Table *game, int trick);

#endif
