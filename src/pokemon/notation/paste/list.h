/* A line that names one Pokémon or several. */
#ifndef POKEMON_NOTATION_PASTE_LIST_H
#define POKEMON_NOTATION_PASTE_LIST_H

#include "pokemon/notation/paste/reader.h"

/* Takes one name from names between spaces, such as "Mr. Mime Rotom Wash and Mew"; or one word, if
 * no name starts there. */
Text paste_scan_name(Text *names);

/* Of two names that were scanned in turn: whether the first word of the second could as well have
 * ended the first, as in "Gengar Mega Venusaur". If so it sets the note. */
bool paste_parts_two_ways(Text before, Text name, Refusal *note);

bool paste_is_list(Text line);
bool paste_mixes_numbers(Text line); /* with names, as a spreadsheet's row might */
arb_status reader_take_list(Reader *reader, Text line, Refusal *error);

#endif
