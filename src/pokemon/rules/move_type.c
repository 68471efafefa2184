#include "pokemon/rules/move_type.h"

Type pokemon_chosen_type(Attack attack, const Battler *user) {
    if (attack.type) return attack.type;
    if (attack.move == MOVE_TERA_BLAST) return user->tera;
    if (attack.move == MOVE_REVELATION_DANCE) return battler_typing(user).types[0];
    for (size_t i = 0; i < MOVE_TYPE_COUNT; i++) {
        const MoveType *row = &pokemon_move_types[i];
        if (row->move != attack.move) continue;
        if (row->item ? row->item == user->item : row->user == user->species) return row->type;
    }
    return ARB_POKEMON_NO_TYPE;
}

/* The games' own formulas. */
static Type hidden_power_of(const uint8_t ivs[STAT_COUNT], int generation) {
    static const Type types[] = {
        ARB_POKEMON_FIGHTING, ARB_POKEMON_FLYING, ARB_POKEMON_POISON, ARB_POKEMON_GROUND,
        ARB_POKEMON_ROCK,     ARB_POKEMON_BUG,    ARB_POKEMON_GHOST,  ARB_POKEMON_STEEL,
        ARB_POKEMON_FIRE,     ARB_POKEMON_WATER,  ARB_POKEMON_GRASS,  ARB_POKEMON_ELECTRIC,
        ARB_POKEMON_PSYCHIC,  ARB_POKEMON_ICE,    ARB_POKEMON_DRAGON, ARB_POKEMON_DARK};
    static const int worth_when_odd[STAT_COUNT] = {1, 2, 4, 16, 32, 8};
    if (generation == 2) return types[ivs[STAT_ATK] / 2 % 4 * 4 + ivs[STAT_DEF] / 2 % 4];
    int sum = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) sum += ivs[stat] % 2 * worth_when_odd[stat];
    return types[sum * 15 / 63];
}

void pokemon_type_hidden_power(const Dex *dex, Set *set, Type stated) {
    for (Attack *move = set->moves; move < set->moves + set->move_count; move++) {
        if (move->move != MOVE_HIDDEN_POWER || move->type) continue;
        move->type = stated;
        if (pokemon_check_attack(dex, *move, NULL) != ARB_OK)
            move->type = hidden_power_of(set->ivs, dex->generation);
    }
}
