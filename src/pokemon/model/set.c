#include "pokemon/model/set.h"

static arb_status check_if_given(const Dex *dex, Kind kind, Id id, Refusal *error) {
    return id ? pokemon_check(dex, kind, id, error) : ARB_OK;
}

arb_status pokemon_check_tera(const Dex *dex, Type tera, Refusal *error) {
    if (tera && dex->rules.champions)
        return REFUSE(error, ARB_UNKNOWN, "tera-not-in-champions", "Champions has no Tera types");
    if (tera && !pokemon_has_tera(dex))
        return REFUSE(error, ARB_UNKNOWN, "tera-not-in-generation",
                      "generation {generation} has no Tera types, which came in generation 9",
                      dex->generation);
    return check_if_given(dex, ARB_POKEMON_TYPE, tera, error);
}

arb_status pokemon_check_attack(const Dex *dex, Attack attack, Refusal *error) {
    if (!attack.move && !attack.type)
        return REFUSE(error, ARB_USAGE, "empty-attack", "an attack needs a move or a type");
    TRY(check_if_given(dex, ARB_POKEMON_MOVE, attack.move, error));
    TRY(check_if_given(dex, ARB_POKEMON_TYPE, attack.type, error));
    if (attack.move != MOVE_HIDDEN_POWER) return ARB_OK;
    if (!attack.type)
        return REFUSE(error, ARB_UNKNOWN, "hidden-power-untyped",
                      "Hidden Power needs its type, as in \"Hidden Power Fire\"");
    if (attack.type == ARB_POKEMON_NORMAL || attack.type >= ARB_POKEMON_FAIRY)
        return REFUSE(error, ARB_ILLEGAL, "hidden-power-type", "Hidden Power cannot be {type}",
                      pokemon_name(ARB_POKEMON_TYPE, attack.type));
    return ARB_OK;
}

arb_status pokemon_check_set(const Dex *dex, const Set *set, Refusal *error) {
    TRY(check_if_given(dex, ARB_POKEMON_SPECIES, set->species, error));
    for (int i = 0; i < 2 && set->typing.types[i]; i++)
        TRY(pokemon_check_chart_type(dex, set->typing.types[i], error));
    if (set->ability != ARB_POKEMON_NO_ABILITY)
        TRY(check_if_given(dex, ARB_POKEMON_ABILITY, set->ability, error));
    TRY(check_if_given(dex, ARB_POKEMON_ITEM, set->item, error));
    TRY(pokemon_check_tera(dex, set->tera_type, error));
    for (size_t i = 0; i < set->move_count; i++)
        TRY(pokemon_check_attack(dex, set->moves[i], error));
    return ARB_OK;
}

Gender set_gender(const Set *set) {
    unsigned flags = pokemon_forms[set->species].flags;
    if (flags & FORM_NEVER_MALE) return flags & FORM_NEVER_FEMALE ? GENDER_NONE : GENDER_FEMALE;
    return flags & FORM_NEVER_FEMALE ? GENDER_MALE : (Gender)set->gender;
}

bool set_ok(const Dex *dex, const Set *set) {
    if (!typing_ok(set->typing) || (set->species && set->typing.types[0])) return false;
    if (set->added && (typing_size(set->typing) < 2 || typing_has(set->typing, set->added)))
        return false;
    if (set->level < 1 || set->level > MAX_LEVEL || set->nature >= NATURE_END) return false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (set->ivs[stat] > MAX_IV) return false;
    return set->move_count <= MOVE_LIMIT && pokemon_check_set(dex, set, NULL) == ARB_OK;
}
