/* Reading teams: Showdown's exports, packed and JSON teams, lists of names and spreadsheets. */
#ifndef POKEMON_NOTATION_PASTE_PASTE_H
#define POKEMON_NOTATION_PASTE_PASTE_H

#include "pokemon/model/team.h"

/* A team's header sets its generation, unless the rules name one. An unknown Pokémon is refused in
 * a team that is `wanted`, and only noted in another. After ARB_OK the caller frees the paste;
 * otherwise it is empty. */
arb_status pokemon_read_paste(Rules rules, Text bytes, size_t wanted, Paste *paste, Refusal *error);

/* The same for one line. Of a list of names it passes over none. */
arb_status pokemon_read_names(Rules rules, Text line, size_t wanted, Paste *paste, Refusal *error);

#endif
