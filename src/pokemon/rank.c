#include "pokemon/pool.h"

#include <stdlib.h>

typedef arb_pokemon_standing Standing;

static Standing standing_of(const Dex *dex, Typing typing, const Groups *opponents) {
    Standing standing = {0};
    for (size_t i = 0; i < opponents->count; i++) {
        int margin = pokemon_margin(dex, typing, opponents->typings[i]), size = opponents->sizes[i];
        standing.wins += (margin > 0) * size;
        standing.ties += (margin == 0) * size;
        standing.losses += (margin < 0) * size;
        standing.margin += margin * size;
    }
    return standing;
}

static int compare_standings(const void *one, const void *other) {
    const Standing *a = one, *b = other;
    if (a->wins != b->wins) return b->wins - a->wins;
    int by_number = pokemon_number(a->pokemon) - pokemon_number(b->pokemon);
    return by_number ? by_number : a->pokemon - b->pokemon;
}

arb_status pokemon_rank(const arb_pokemon_rules *rules, arb_pokemon_list pool,
                        arb_pokemon_list opponents, arb_pokemon_standing *standings,
                        size_t capacity, size_t *count, Refusal *error) {
    Dex dex;
    Pool members;
    Groups theirs, ours = {0};
    TRY(pokemon_open(rules, &dex, error));
    TRY(pokemon_gather(&dex, pool, &members, error));
    TRY(pokemon_group(&dex, opponents, &theirs, error));

    Standing by_typing[TYPING_LIMIT] = {{0}}, all[FORM_END];
    for (size_t i = 0; i < members.count; i++) {
        Typing typing = pokemon_typing(&dex, members.ids[i]);
        size_t group = pokemon_group_add(&ours, typing);
        if (ours.sizes[group] == 1) by_typing[group] = standing_of(&dex, typing, &theirs);
        all[i] = by_typing[group];
        all[i].pokemon = members.ids[i];
    }
    qsort(all, members.count, sizeof all[0], compare_standings);
    for (size_t i = 0; i < members.count && i < capacity; i++) standings[i] = all[i];
    *count = members.count;
    return ARB_OK;
}

arb_status arb_pokemon_rank(const arb_pokemon_rules *rules, arb_pokemon_list pool,
                            arb_pokemon_list opponents, arb_pokemon_standing *standings,
                            size_t capacity, size_t *count, arb_error *error) {
    Refusal refusal;
    return refusal_export(
        pokemon_rank(rules, pool, opponents, standings, capacity, count, &refusal), &refusal,
        error);
}
