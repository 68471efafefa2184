/* Creatures and boards as players type them. All text here has been through text_clean. */
#ifndef MAGIC_NOTATION_H
#define MAGIC_NOTATION_H

#include "magic/attributes.h"
#include "magic/cards/cards.h"

/* Reads `[Nx] [card name] [P/T] [attribute, ...]`, and checks the creature. */
arb_status entry_read(Text text, CardShelf *shelf, Entry *entry, arb_error *error);

/* The same for one creature alone, which has no count, blocks or shares. */
arb_status creature_read(Text text, CardShelf *shelf, Creature *creature, arb_error *error);

/* Reads an entry and adds it to one side. A refusal starts with the creature's number. */
arb_status board_add_entry(Board *board, arb_magic_role role, Text text, CardShelf *shelf,
                           arb_error *error);

/* Adds a board file's creatures to the board, and sets what it says about the players. */
arb_status board_read(Text bytes, CardShelf *shelf, Board *board, arb_error *error);

/* Takes the count of "3x Serra Angel" or "4 Swamp", if the text starts with one. */
arb_status notation_scan_count(Text *text, int32_t *count, arb_error *error);

/* Takes what a deck list puts after a name, such as "(DMU) 33 *F*". */
void notation_skip_printing(Text *text);

#endif
