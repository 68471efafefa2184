/* The type that a move takes from its user. */
#ifndef POKEMON_RULES_MOVE_TYPE_H
#define POKEMON_RULES_MOVE_TYPE_H

#include "pokemon/model/battler.h"

/* The type that the attack was given or that its user gives it; otherwise none. */
Type pokemon_chosen_type(Attack attack, const Battler *user);

/* Gives each Hidden Power that has no type the `stated` one or, if it cannot have that, the one
 * that follows from the IVs. */
void pokemon_type_hidden_power(const Dex *dex, Set *set, Type stated);

#endif
