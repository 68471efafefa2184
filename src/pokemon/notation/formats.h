/* Formats by their names. */
#ifndef POKEMON_NOTATION_FORMATS_H
#define POKEMON_NOTATION_FORMATS_H

#include "pokemon/model/dex.h"

/* By its id or its name, as a paste's header gives it; or NULL. A regulation is the same in any
 * year, and so is a format that is played as the best of three. */
const Format *format_match(Text name);

/* The same, but "ou" and "reg i" mean the latest. */
arb_status format_find(Text name, const Format **format, Refusal *error);

/* A generation's number, or "champions". Leaves the other rules alone. */
arb_status rules_read_generation(Text text, const char *what, Rules *rules, Refusal *error);

#endif
