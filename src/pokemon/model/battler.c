#include "pokemon/model/battler.h"

static bool none_or_exists(const Dex *dex, Kind kind, Id id) {
    return !id || pokemon_check(dex, kind, id, NULL) == ARB_OK;
}

/* A change of form keeps the national number, and brings the form's own types. */
static bool form_ok(const Dex *dex, const Battler *battler) {
    const Set *set = battler->set;
    if (!none_or_exists(dex, ARB_POKEMON_SPECIES, battler->species)) return false;
    if (pokemon_number(battler->species) != pokemon_number(set->species)) return false;
    return same_typing(battler->typing,
                       set->species ? pokemon_typing(dex, battler->species) : set->typing);
}

bool battler_ok(const Dex *dex, const Battler *battler) {
    return set_ok(dex, battler->set) && form_ok(dex, battler) &&
           none_or_exists(dex, ARB_POKEMON_ABILITY, battler->ability) &&
           none_or_exists(dex, ARB_POKEMON_ITEM, battler->item) &&
           pokemon_check_tera(dex, battler->tera, NULL) == ARB_OK;
}
