#include "pokemon/rules/forms.h"

/* The change that the set's item makes to it or, with `made`, has already made. */
static const FormChange *change_of(const Dex *dex, const Set *set, bool in_battle, bool made) {
    if (!(pokemon_item_facts[set->item].flags & ITEM_CHANGES_FORM)) return NULL;
    for (size_t i = 0; i < FORM_CHANGE_COUNT; i++) {
        const FormChange *change = &pokemon_form_changes[i];
        if (change->item == set->item && change->in_battle == in_battle &&
            (made ? change->to : change->from) == set->species &&
            pokemon_exists(dex, ARB_POKEMON_SPECIES, change->to))
            return change;
    }
    return NULL;
}

Id pokemon_held_form(const Dex *dex, const Set *set) {
    const FormChange *change = change_of(dex, set, false, false);
    return change ? change->to : set->species;
}

/* `ability` is as a set has it. */
static Battler in_form(const Dex *dex, const Set *set, Id form, Id ability, Type tera) {
    if (form && !ability) ability = pokemon_sole_ability(dex, form);
    Battler battler = {
        .set = set,
        .species = form,
        .typing = form ? pokemon_typing(dex, form) : set->typing,
        .ability = ability == ARB_POKEMON_NO_ABILITY ? ABILITY_NONE : ability,
        .item = set->item,
        .tera = tera,
    };
    assert(battler_ok(dex, &battler));
    return battler;
}

Battler battler_of(const Dex *dex, const Set *set, Type tera) {
    return in_form(dex, set, pokemon_held_form(dex, set), set->ability, tera);
}

BattleForms pokemon_battle_forms(const Dex *dex, const Set *set, Type tera) {
    const FormChange *change = change_of(dex, set, true, false);
    if (!change) change = change_of(dex, set, true, true);
    if (!change) return (BattleForms){{battler_of(dex, set, tera)}, 1};

    /* People write the ability of either form, whichever form they name. */
    bool comes_later = pokemon_may_have(dex, change->to, set->ability) &&
                       !pokemon_may_have(dex, change->from, set->ability);
    Battler before =
        in_form(dex, set, change->from, comes_later ? ABILITY_NONE : set->ability, tera);
    return (BattleForms){{before, in_form(dex, set, change->to, ABILITY_NONE, tera)}, 2};
}

bool pokemon_takes_mega_place(const Dex *dex, const Set *set) {
    BattleForms forms = pokemon_battle_forms(dex, set, ARB_POKEMON_NO_TYPE);
    return pokemon_is_mega(forms.at[forms.count - 1].species);
}

Battler battler_as_named(const Dex *dex, const Set *set, Type tera) {
    BattleForms forms = pokemon_battle_forms(dex, set, tera);
    return forms.at[forms.count > 1 && forms.at[1].species == set->species];
}

bool battler_next_form(const Dex *dex, const Battler *battler, Battler *next) {
    BattleForms forms = pokemon_battle_forms(dex, battler->set, battler->tera);
    *next = forms.at[forms.count - 1];
    return next->species != battler->species;
}

arb_status pokemon_list_members(const Dex *dex, const Team *team, SpeciesList *list,
                                Refusal *error) {
    TRY(pokemon_check_list_size(list->count + team->member_count, error));
    for (size_t i = 0; i < team->member_count; i++)
        list->ids[list->count++] = pokemon_held_form(dex, &team->members[i].set);
    return ARB_OK;
}
