/* Reading the moves of a game. */
#ifndef BRISCOLA_NOTATION_MOVES_H
#define BRISCOLA_NOTATION_MOVES_H

#include "briscola/model/record.h"
#include "briscola/model/stated.h"
#include "briscola/notation/spelling.h"

/* Plays each card, `swap` and `swap(SEAT)` of the text. In a record of one hand, `drew CARD`
 * follows a trick. */
arb_status briscola_play_moves(Text text, Spelling *spelling, Record *record, Refusal *error);

bool briscola_mentions_swap(Text text);

/* The cards and swaps of a stated position, which then points into `played`. Reading stops once the
 * whole deck is played. */
arb_status briscola_read_stated_moves(Text text, Spelling *spelling, arb_card played[ARB_DECK_SIZE],
                                      StatedPosition *stated, Refusal *error);

#endif
