#include "pokemon/pool.h"

#include <stdlib.h>

arb_status pokemon_check_list(const Dex *dex, arb_pokemon_list list, Refusal *error) {
    if (list.count > ARB_POKEMON_LIST_LIMIT)
        return REFUSE(error, ARB_LIMIT, "list-too-long", "a list holds at most {most} Pokémon",
                      ARB_POKEMON_LIST_LIMIT);
    if (!list.ids && list.count)
        return REFUSE(error, ARB_USAGE, "null-list", "a list has a count but no ids");
    for (size_t i = 0; i < list.count; i++)
        TRY(pokemon_check(dex, ARB_POKEMON_SPECIES, list.ids[i], error));
    return ARB_OK;
}

arb_status pokemon_gather(const Dex *dex, arb_pokemon_list list, Pool *pool, Refusal *error) {
    TRY(pokemon_check_list(dex, list, error));
    bool listed[FORM_END] = {false};
    for (size_t i = 0; i < list_size(dex, list); i++) listed[list_at(list, i)] = true;
    pool->count = 0;
    for (Id id = 1; id < FORM_END; id++)
        if (listed[id]) pool->ids[pool->count++] = id;
    return pool->count ? ARB_OK : REFUSE(error, ARB_ILLEGAL, "empty-pool", "the pool is empty");
}

size_t pokemon_group_add(Groups *groups, Typing typing) {
    if (group_of(groups, typing) < 0) {
        groups->typings[groups->count++] = typing;
        groups->places[typing.types[0]][typing.types[1]] = (uint8_t)groups->count;
        groups->places[typing.types[1]][typing.types[0]] = (uint8_t)groups->count;
    }
    size_t place = (size_t)group_of(groups, typing);
    groups->sizes[place]++;
    return place;
}

arb_status pokemon_group(const Dex *dex, arb_pokemon_list opponents, Groups *groups,
                         Refusal *error) {
    TRY(pokemon_check_list(dex, opponents, error));
    memset(groups, 0, sizeof *groups);
    for (size_t i = 0; i < list_size(dex, opponents); i++)
        pokemon_group_add(groups, pokemon_typing(dex, list_at(opponents, i)));
    return groups->count ? ARB_OK
                         : REFUSE(error, ARB_ILLEGAL, "no-opponents", "there are no opponents");
}

static int compare_keys(const void *one, const void *other) {
    uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

void pokemon_sort_by_stats(const Dex *dex, Pool *pool) {
    uint32_t keys[FORM_END];
    for (size_t i = 0; i < pool->count; i++) {
        uint32_t shortfall = UINT16_MAX - pokemon_era(dex, pool->ids[i])->base_stats;
        keys[i] = shortfall << 16 | pool->ids[i];
    }
    qsort(keys, pool->count, sizeof keys[0], compare_keys);
    for (size_t i = 0; i < pool->count; i++) pool->ids[i] = (Id)keys[i];
}

void pokemon_counters(const Dex *dex, const Pool *pool, Typing target, Pool *counters) {
    Pool sorted = *pool;
    pokemon_sort_by_stats(dex, &sorted);
    counters->count = 0;
    for (int margin = WIDEST_MARGIN; margin > 0; margin--)
        for (size_t i = 0; i < sorted.count; i++)
            if (pokemon_margin(dex, pokemon_typing(dex, sorted.ids[i]), target) == margin)
                counters->ids[counters->count++] = sorted.ids[i];
}

Answer pokemon_answer(const Dex *dex, arb_pokemon_list team, Typing opponent) {
    Answer best = {0, -WIDEST_MARGIN};
    for (size_t i = 0; i < team.count; i++) {
        int margin = pokemon_margin(dex, pokemon_typing(dex, team.ids[i]), opponent);
        if (margin > best.margin) best = (Answer){i, margin};
    }
    return best;
}
