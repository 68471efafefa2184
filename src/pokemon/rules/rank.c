#include "pokemon/rules/rank.h"

#include "pokemon/rules/duel.h"

#include <stdlib.h>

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

void pokemon_rank(const Dex *dex, const Pool *pool, IdList opponents, Ranking *ranking) {
    assert(pool_ok(dex, pool));
    Groups theirs, ours = {0};
    groups_of_list(dex, opponents, &theirs);
    Standing by_typing[TYPING_LIMIT] = {{0}}, *all = ranking->standings;
    for (size_t i = 0; i < pool->count; i++) {
        Typing typing = pokemon_typing(dex, pool->ids[i]);
        size_t group = groups_add(&ours, typing);
        if (ours.sizes[group] == 1) by_typing[group] = standing_of(dex, typing, &theirs);
        all[i] = by_typing[group];
        all[i].pokemon = pool->ids[i];
    }
    ranking->count = pool->count;
    qsort(all, pool->count, sizeof *all, compare_standings);
    for (size_t i = 0; i < pool->count; i++)
        all[i].place =
            i > 0 && all[i].wins == all[i - 1].wins ? all[i - 1].place : (uint16_t)(i + 1);
}

void pokemon_counters(const Dex *dex, const Pool *pool, Typing target, Pool *counters) {
    assert(pool_ok(dex, pool));
    Pool sorted = *pool;
    pool_sort_by_stats(dex, &sorted);
    counters->count = 0;
    for (int margin = WIDEST_MARGIN; margin > 0; margin--)
        for (size_t i = 0; i < sorted.count; i++)
            if (pokemon_margin(dex, pokemon_typing(dex, sorted.ids[i]), target) == margin)
                counters->ids[counters->count++] = sorted.ids[i];
}
