/* What `play` shows. The person has the first seat and the computer the second. */
#ifndef COMMANDS_BRISCOLA_PLAY_SCREEN_H
#define COMMANDS_BRISCOLA_PLAY_SCREEN_H

#include "briscola/search/player/choose.h"
#include "commands/briscola/report.h"

enum { PERSON, COMPUTER };

/* The heading of a round: its number, the level, the seed and what it takes to win. */
void screen_round(Out *out, const Record *record);

/* The person's hand, numbered as briscola_sorted verbs it, beside the card led and the turn-up. */
void screen_table(Out *out, const Observation *seen);

/* The trick that has just ended, and the person's draw. */
void screen_last_trick(Out *out, const Record *record);

/* How a finished round went, and its match. */
void screen_result(Out *out, const Record *record);

void screen_hint(Out *out, const Choice *choice, arb_deck deck);

#endif
