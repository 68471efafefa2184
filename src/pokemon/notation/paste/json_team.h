/* Teams as JSON: Showdown's array of sets, and arrays and objects that hold such teams. */
#ifndef POKEMON_NOTATION_PASTE_JSON_TEAM_H
#define POKEMON_NOTATION_PASTE_JSON_TEAM_H

#include "pokemon/notation/paste/reader.h"

/* By how it starts. A list on one line, such as [3, 6], is left to the reader of lists. */
bool paste_is_json(Text bytes);
arb_status reader_take_json(Reader *reader, Text bytes, Refusal *error);

#endif
