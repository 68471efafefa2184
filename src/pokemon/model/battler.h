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

/* A typing's two, one that was added, and a Tera type. */
typedef struct {
    Type at[4];
    int count;
} Types;

static inline bool types_have(const Types *types, Type type) {
    return memchr(types->at, type, (size_t)types->count) != NULL;
}

/* Those that it has before it Terastallizes. */
static inline Types battler_own_types(const Battler *battler) {
    Type added = battler->set->added;
    return (Types){{battler->typing.types[0], battler->typing.types[1], added},
                   typing_size(battler->typing) + (added != 0)};
}

/* Its typing, and the added type that Terastallizing would take away. */
static inline Types battler_defences(const Battler *battler) {
    if (battler->tera && battler->tera != ARB_POKEMON_STELLAR) return (Types){{battler->tera}, 1};
    return battler_own_types(battler);
}

#endif
