#include "pokemon/battler.h"

static arb_status check_if_given(const Dex *dex, Kind kind, Id id, Refusal *error) {
    return id ? pokemon_check(dex, kind, id, error) : ARB_OK;
}

arb_status pokemon_check_battler(const Dex *dex, const Battler *battler, Refusal *error) {
    TRY(check_if_given(dex, ARB_POKEMON_SPECIES, battler->pokemon, error));
    for (int i = 0; !battler->pokemon && i < 2; i++) {
        TRY(check_if_given(dex, ARB_POKEMON_TYPE, battler->types[i], error));
        if (battler->types[i] == ARB_POKEMON_STELLAR)
            return REFUSE(error, ARB_UNKNOWN, "stellar-not-on-chart",
                          "no Pokémon is stellar: it is only a Tera type");
    }
    if (battler->ability != ARB_POKEMON_NO_ABILITY)
        TRY(check_if_given(dex, ARB_POKEMON_ABILITY, battler->ability, error));
    TRY(check_if_given(dex, ARB_POKEMON_ITEM, battler->item, error));
    if (battler->tera && !pokemon_exists(dex, ARB_POKEMON_TYPE, ARB_POKEMON_STELLAR))
        return REFUSE(error, ARB_UNKNOWN, "tera-not-in-generation",
                      "generation {generation} has no Tera types, which came in generation 9",
                      dex->generation);
    return check_if_given(dex, ARB_POKEMON_TYPE, battler->tera, error);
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
                      arb_pokemon_name(ARB_POKEMON_TYPE, attack.type));
    return ARB_OK;
}

/* The change that the battler's item makes to it or, with `made`, has already made. */
static const FormChange *change_of(const Dex *dex, const Battler *battler, bool in_battle,
                                   bool made) {
    for (size_t i = 0; battler->item && i < FORM_CHANGE_COUNT; i++) {
        const FormChange *change = &pokemon_form_changes[i];
        if (change->item == battler->item && change->in_battle == in_battle &&
            (made ? change->to : change->from) == battler->pokemon &&
            pokemon_exists(dex, ARB_POKEMON_SPECIES, change->to))
            return change;
    }
    return NULL;
}

Battler pokemon_settle(const Dex *dex, Battler battler) {
    if (!battler.pokemon) {
        if (!battler.types[0]) battler.types[0] = battler.types[1];
        if (battler.types[1] == battler.types[0]) battler.types[1] = ARB_POKEMON_NO_TYPE;
        return battler;
    }
    const FormChange *change = change_of(dex, &battler, false, false);
    if (change) battler.pokemon = change->to;
    memcpy(battler.types, pokemon_era(dex, battler.pokemon)->types, sizeof battler.types);
    if (!battler.ability) battler.ability = pokemon_sole_ability(dex, battler.pokemon);
    return battler;
}

size_t pokemon_battle_forms(const Dex *dex, Battler battler, Battler forms[2]) {
    const FormChange *change = change_of(dex, &battler, true, false);
    if (!change) change = change_of(dex, &battler, true, true);
    if (!change) {
        forms[0] = pokemon_settle(dex, battler);
        return 1;
    }
    /* People write the ability of either form, whichever form they name. */
    forms[0] = forms[1] = battler;
    forms[0].pokemon = change->from;
    forms[1].pokemon = change->to;
    if (pokemon_may_have(dex, change->to, battler.ability) &&
        !pokemon_may_have(dex, change->from, battler.ability))
        forms[0].ability = ABILITY_NONE;
    forms[1].ability = ABILITY_NONE;
    for (int i = 0; i < 2; i++) forms[i] = pokemon_settle(dex, forms[i]);
    return 2;
}

const MoveEra *pokemon_move_era(const Dex *dex, Id move) {
    const MoveEra *era = &pokemon_move_eras[pokemon_moves[move].era];
    while (era->since > dex->generation) era++;
    return era;
}

Type pokemon_chosen_type(Attack attack, const Battler *user) {
    if (attack.type) return attack.type;
    if (attack.move == MOVE_TERA_BLAST) return user->tera;
    if (attack.move == MOVE_REVELATION_DANCE) return battler_typing(user).types[0];
    for (size_t i = 0; i < MOVE_TYPE_COUNT; i++) {
        const MoveType *row = &pokemon_move_types[i];
        if (row->move != attack.move) continue;
        if (row->item ? row->item == user->item : row->user == user->pokemon) return row->type;
    }
    return ARB_POKEMON_NO_TYPE;
}
