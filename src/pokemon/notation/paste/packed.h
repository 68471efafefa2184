/* Showdown's packed format: a team on one line. */
#ifndef POKEMON_NOTATION_PASTE_PACKED_H
#define POKEMON_NOTATION_PASTE_PACKED_H

#include "pokemon/notation/paste/reader.h"

bool paste_is_packed(Text line);
arb_status reader_take_packed(Reader *reader, Text line, Refusal *error);

#endif
