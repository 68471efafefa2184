/* Cards drawn side by side, each over a caption. */
#ifndef COMMANDS_BRISCOLA_PLAY_FACES_H
#define COMMANDS_BRISCOLA_PLAY_FACES_H

#include "commands/briscola/common.h"

enum { MOST_FACES = 2 * ARB_HAND_SIZE }; /* that fit in 80 columns */

typedef struct {
    arb_card card;
    Said caption;
    bool apart; /* from the cards before it */
} Face;

/* Starts with no more than its first three members set. */
typedef struct {
    const arb_host *host;
    arb_deck deck;
    unsigned rules;
    Face faces[MOST_FACES];
    int count;
} FaceRow;

static inline void faces_add(FaceRow *row, arb_card card, Said caption, bool apart) {
    row->faces[row->count] = (Face){card, caption, apart && row->count > 0};
    row->count++;
}

/* Prints the row, and empties it. */
void faces_print(FaceRow *row, Out *out);

#endif
