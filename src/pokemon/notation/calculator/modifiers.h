/* The parts of a phrase that are no names, and may stand before or after the Pokémon's: EVs,
 * stages, a level, a status, the field. */
#ifndef POKEMON_NOTATION_CALCULATOR_MODIFIERS_H
#define POKEMON_NOTATION_CALCULATOR_MODIFIERS_H

#include "pokemon/notation/calculator/phrase.h"

typedef struct {
    const Dex *dex;
    bool with_move;
    Phrase *phrase;
    Refusal *error;
    bool is_past_name;
} Reading;

/* Takes as many as come next. */
arb_status take_modifiers(Reading *reading, Text *text);

arb_status check_range_in_line(uint64_t number, const char *what, int least, int most,
                               Refusal *error);

#endif
