/* From a set to the battler that it is: the form that its item gives it, and its ability. */
#ifndef POKEMON_RULES_FORMS_H
#define POKEMON_RULES_FORMS_H

#include "pokemon/model/battler.h"
#include "pokemon/model/pool.h"
#include "pokemon/model/team.h"

/* The form that it is named in or, with an item such as a plate, the one that this always gives. */
Id pokemon_held_form(const Dex *dex, const Set *set);

/* In that form, and with the form's only ability if none was given. `tera` is what it has
 * Terastallized to, or none. */
Battler battler_of(const Dex *dex, const Set *set, Type tera);

/* One form, or those before and after its item transforms it in battle. */
typedef struct {
    Battler at[2];
    size_t count;
} BattleForms;

BattleForms pokemon_battle_forms(const Dex *dex, const Set *set, Type tera);

static inline BattleForms member_forms(const Team *team, size_t member) {
    return pokemon_battle_forms(&team->dex, &team->members[member].set, team->members[member].tera);
}

/* Whether it is a Mega, or holds the stone that makes it one. */
bool pokemon_takes_mega_place(const Dex *dex, const Set *set);

/* That one of its battle forms which is its held form. */
Battler battler_as_named(const Dex *dex, const Set *set, Type tera);

/* Whether its item has yet to transform it, and if so into what. */
bool battler_next_form(const Dex *dex, const Battler *battler, Battler *next);

/* Adds the form in which each member duels under `dex`. */
arb_status pokemon_list_members(const Dex *dex, const Team *team, SpeciesList *list,
                                Refusal *error);

#endif
