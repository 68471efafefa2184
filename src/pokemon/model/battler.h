/* A set in battle: the form, types, ability and item that it has at one moment. */
#ifndef POKEMON_MODEL_BATTLER_H
#define POKEMON_MODEL_BATTLER_H

#include "pokemon/model/set.h"

typedef struct {
    const Set *set; /* borrowed */
    Id species;     /* its present form */
    Typing typing;  /* that form's; none for an unnamed attacker */
    Id ability, item;
    Type tera; /* none until it has Terastallized */
} Battler;

bool battler_ok(const Dex *dex, const Battler *battler);

/* What it defends with. The Stellar Tera type leaves that as it was. */
static inline Typing battler_typing(const Battler *battler) {
    if (battler->tera && battler->tera != ARB_POKEMON_STELLAR) return (Typing){{battler->tera, 0}};
    return battler->typing;
}

#endif
