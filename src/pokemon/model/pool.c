#include "pokemon/model/pool.h"

#include <stdlib.h>

arb_status pokemon_check_list_size(size_t count, Refusal *error) {
    if (count <= ARB_POKEMON_LIST_LIMIT) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "list-too-long", "a list holds at most {most} Pokémon",
                  ARB_POKEMON_LIST_LIMIT);
}

arb_status pokemon_check_list(const Dex *dex, IdList list, Refusal *error) {
    TRY(pokemon_check_list_size(list.count, error));
    if (!list.ids && list.count)
        return REFUSE(error, ARB_USAGE, "list-without-ids", "a list has a count but no ids");
    for (size_t i = 0; i < list.count; i++)
        TRY(pokemon_check(dex, ARB_POKEMON_SPECIES, list.ids[i], error));
    return ARB_OK;
}

IdList pokemon_whole_dex(const Dex *dex, Id *ids) {
    size_t count = dex->species_count;
    for (size_t i = 0; i < count; i++) ids[i] = (Id)(i + 1);
    return (IdList){ids, count};
}

bool pool_ok(const Dex *dex, const Pool *pool) {
    if (pool->count >= FORM_END || pokemon_check_list(dex, pool_view(pool), NULL) != ARB_OK)
        return false;
    Pool distinct;
    pool_of_list(pool_view(pool), &distinct);
    return distinct.count == pool->count;
}

void pool_of_list(IdList list, Pool *pool) {
    bool listed[FORM_END] = {false};
    for (size_t i = 0; i < list.count; i++) listed[list.ids[i]] = true;
    pool->count = 0;
    for (Id id = 1; id < FORM_END; id++)
        if (listed[id]) pool->ids[pool->count++] = id;
}

static int compare_keys(const void *one, const void *other) {
    uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

void pool_sort_by_stats(const Dex *dex, Pool *pool) {
    uint32_t keys[FORM_END];
    for (size_t i = 0; i < pool->count; i++) {
        uint32_t shortfall = UINT16_MAX - pokemon_era(dex, pool->ids[i])->base_stats;
        keys[i] = shortfall << 16 | pool->ids[i];
    }
    qsort(keys, pool->count, sizeof keys[0], compare_keys);
    for (size_t i = 0; i < pool->count; i++) pool->ids[i] = (Id)keys[i];
}

void pool_same_typing(const Dex *dex, const Pool *pool, Id pokemon, Pool *others) {
    Typing typing = pokemon_typing(dex, pokemon);
    others->count = 0;
    for (size_t i = 0; i < pool->count; i++)
        if (pool->ids[i] != pokemon && same_typing(pokemon_typing(dex, pool->ids[i]), typing))
            others->ids[others->count++] = pool->ids[i];
}

bool groups_ok(const Groups *groups) {
    for (int group = 0; group < (int)groups->count; group++) {
        Typing typing = groups->typings[group], turned = {{typing.types[1], typing.types[0]}};
        if (!typing_ok(typing) || groups->sizes[group] < 1) return false;
        if (group_of(groups, typing) != group || group_of(groups, turned) != group) return false;
    }
    return true;
}

size_t groups_add(Groups *groups, Typing typing) {
    if (group_of(groups, typing) < 0) {
        groups->typings[groups->count++] = typing;
        groups->places[typing.types[0]][typing.types[1]] = (uint8_t)groups->count;
        groups->places[typing.types[1]][typing.types[0]] = (uint8_t)groups->count;
    }
    size_t place = (size_t)group_of(groups, typing);
    groups->sizes[place]++;
    return place;
}

void groups_of_list(const Dex *dex, IdList list, Groups *groups) {
    memset(groups, 0, sizeof *groups);
    for (size_t i = 0; i < list.count; i++) groups_add(groups, pokemon_typing(dex, list.ids[i]));
    assert(groups_ok(groups));
}
