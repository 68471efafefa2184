/* Reading a phrase: its names, and its move. */
#ifndef POKEMON_NOTATION_CALCULATOR_PHRASE_READER_H
#define POKEMON_NOTATION_CALCULATOR_PHRASE_READER_H

#include "pokemon/notation/calculator/phrase.h"

arb_status phrase_read(const Dex *dex, Text text, bool with_move, Phrase *phrase, Refusal *error);

/* Adds to a phrase what may follow a Pokémon's name: how it stands, and perhaps a move with "(120
 * BP)" and the like after it. */
arb_status phrase_read_more(const Dex *dex, Text text, bool with_move, Phrase *phrase,
                            Refusal *error);

/* A move alone, with what stands in brackets after it. */
arb_status play_read(const Dex *dex, Text text, Play *play, Refusal *error);

#endif
