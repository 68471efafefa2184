/* Creatures and boards as players type them. All text here has been through text_clean. */
#ifndef MAGIC_NOTATION_ENTRY_H
#define MAGIC_NOTATION_ENTRY_H

#include "magic/notation/cards/cards.h"

/* Reads and checks `[card name] [P/T] [attribute, ...]`: one creature, with no count or shares. */
arb_status creature_read(Text text, CardShelf *shelf, Creature *creature, arb_error *error);

/* The same with both, added to one side. A refusal starts with the creature's number. */
arb_status board_add_entry(Board *board, arb_magic_role role, Text text, CardShelf *shelf,
                           arb_error *error);

/* Adds a board file's creatures to the board, and sets what it says about the players. */
arb_status board_read(Text bytes, CardShelf *shelf, Board *board, arb_error *error);

#endif
