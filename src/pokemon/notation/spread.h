/* The level, nature, EVs and IVs of a set, as Showdown writes them. Each function takes all that it
 * can, and refuses if anything was left. Empty text is no fault. */
#ifndef POKEMON_NOTATION_SPREAD_H
#define POKEMON_NOTATION_SPREAD_H

#include "pokemon/model/set.h"

arb_status spread_read_level(Text text, Set *set, Refusal *error);

/* The first of several choices: "Adamant / Jolly". */
arb_status spread_read_nature(Text text, Set *set, Refusal *error);

/* "0 Atk / 30 SpA" */
arb_status spread_read_ivs(Text text, Set *set, Refusal *error);

/* The same, and perhaps the nature too: by signs, as in "252+ Atk / - SpA", or by its name in
 * brackets at the end. */
arb_status spread_read_evs(Text text, Set *set, Refusal *error);

/* One stat's number, from 0 to `most`. `what` is "EV" or "IV". */
arb_status spread_read_number(Text text, const char *what, int most, uint8_t *value,
                              Refusal *error);

/* STAT_COUNT when it names none. */
Stat spread_stat_named(Text text);

#endif
