/* A Pokémon in battle: its form, ability and types, and the type that it gives a move. */
#ifndef POKEMON_BATTLER_H
#define POKEMON_BATTLER_H

#include "pokemon/dex.h"

typedef arb_pokemon_battler Battler;
typedef arb_pokemon_attack Attack;

arb_status pokemon_check_battler(const Dex *dex, const Battler *battler, Refusal *error);
arb_status pokemon_check_attack(const Dex *dex, Attack attack, Refusal *error);

/* In the form that its item always gives it, with its `types` filled in, and with its only ability
 * if none was given. Settling it again changes nothing. */
Battler pokemon_settle(const Dex *dex, Battler battler);

/* Its settled forms: one, or those before and after its item transforms it in battle. */
size_t pokemon_battle_forms(const Dex *dex, Battler battler, Battler forms[2]);

/* What a settled battler defends with. The Stellar Tera type leaves that as it was. */
static inline Typing battler_typing(const Battler *battler) {
    if (battler->tera && battler->tera != ARB_POKEMON_STELLAR) return (Typing){{battler->tera, 0}};
    return (Typing){{battler->types[0], battler->types[1]}};
}

const MoveEra *pokemon_move_era(const Dex *dex, Id move);

/* The type that the attack was given or that its settled user gives it; otherwise none. */
Type pokemon_chosen_type(Attack attack, const Battler *user);

#endif
