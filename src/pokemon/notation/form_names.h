/* Forms as people write them. */
#ifndef POKEMON_NOTATION_FORM_NAMES_H
#define POKEMON_NOTATION_FORM_NAMES_H

#include "pokemon/notation/index.h"

/* Reads a species in any language with words for a form around it: "Mega Glurak X". */
Match pokemon_match_form(Text name, Text key);

#endif
