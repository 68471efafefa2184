/* Reading the moves of a game. */
#ifndef BRISCOLA_NOTATION_MOVES_H
#define BRISCOLA_NOTATION_MOVES_H

#include "briscola/model/record.h"
#include "briscola/notation/spelling.h"

/* Plays each card and `swap` of the text. In a record of one hand, `drew CARD` follows a trick. */
arb_status briscola_play_moves(Text text, Spelling *spelling, Record *record, Refusal *error);

#endif
