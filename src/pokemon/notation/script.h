/* The moves that a side is held to: "Calm Mind, Calm Mind, Stored Power". */
#ifndef POKEMON_NOTATION_SCRIPT_H
#define POKEMON_NOTATION_SCRIPT_H

#include "pokemon/model/battle_state.h"

/* Each must be one of the set's. */
arb_status script_read(const Dex *dex, const Set *set, Text text, Script *script, Refusal *error);

#endif
