/* Board files. */
#ifndef MAGIC_NOTATION_BOARD_FILE_H
#define MAGIC_NOTATION_BOARD_FILE_H

#include "magic/notation/entry.h"

/* Adds a board file's creatures to the board, and sets what it says about the players. */
arb_status board_read(Text bytes, CardDatabase *database, Position *position, Refusal *error);

#endif
