/* What one person is shown on their turn, and nobody else may see. */
#ifndef COMMANDS_BRISCOLA_PLAY_SCREEN_H
#define COMMANDS_BRISCOLA_PLAY_SCREEN_H

#include "commands/briscola/play/seating.h"

/* The score, the trick in play, the turn-up, and the hand, numbered as by briscola_sorted. */
void screen_table(const arb_host *host, const Record *record, int seat, Out *out);

/* A sentence for the card that the seat drew after the last trick. */
void screen_draw(const Record *record, int seat, Out *out);

/* The card that the seat drew after the last trick; ARB_NO_CARD if there is none, or the game is
 * over. */
arb_card last_drawn(const Table *game, int seat);

#endif
