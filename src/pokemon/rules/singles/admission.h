/* Checking what is asked of a one-on-one battle. */
#ifndef POKEMON_RULES_SINGLES_ADMISSION_H
#define POKEMON_RULES_SINGLES_ADMISSION_H

#include "pokemon/model/battle_state.h"

arb_status battle_check_rules(const Dex *dex, Refusal *error);

/* A phrase borrows the usual moves, and a move that is given twice counts once. `field` is what
 * its phrase says of that. */
arb_status battle_admit(const Dex *dex, Participant *participant, Field field, Refusal *error);

#endif
