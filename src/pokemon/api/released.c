#include "pokemon/api/released.h"

arb_status pokemon_import_set(const Dex *dex, const arb_pokemon_battler *battler, Set *set,
                              Refusal *error) {
    *set = set_of(battler->pokemon);
    if (!battler->pokemon) set->typing = typing_of(battler->types[0], battler->types[1]);
    set->ability = battler->ability;
    set->item = battler->item;
    set->tera_type = battler->tera;
    return pokemon_check_set(dex, set, error);
}

arb_status pokemon_import_lists(const Dex *dex, arb_pokemon_list pool, arb_pokemon_list opponents,
                                ImportedLists *lists, Refusal *error) {
    IdList whole_dex = pokemon_whole_dex(dex, lists->whole_dex);
    TRY(pokemon_check_list(dex, pool, error));
    pool_of_list(pool.ids ? pool : whole_dex, &lists->pool);
    if (!lists->pool.count) return REFUSE(error, ARB_ILLEGAL, "empty-pool", "the pool is empty");
    TRY(pokemon_check_list(dex, opponents, error));
    lists->opponents = opponents.ids ? opponents : whole_dex;
    if (lists->opponents.count) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "no-opponents", "there are no opponents");
}
