#include "pokemon/rules/rank.h"

#include "pokemon/rules/duel.h"
#include "pokemon/rules/forms.h"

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

static Counter counter_of(const Dex *dex, const Set *set, const Contestant *target) {
    Contestant ours = contestant_of(battler_of(dex, set, ARB_POKEMON_NO_TYPE));
    return (Counter){set->species, ours.plain ? 0 : ours.battler.ability,
                     contest_score(dex, &ours, target), contest_score(dex, target, &ours)};
}

static void insert_counter(Counters *counters, Counter counter) {
    Counter *at = counters->at + counters->count++;
    for (; at > counters->at && at[-1].deals - at[-1].takes < counter.deals - counter.takes; at--)
        at[0] = at[-1];
    *at = counter;
}

void pokemon_counters(const Dex *dex, const Pool *pool, const Battler *target, Counters *counters) {
    assert(pool_ok(dex, pool));
    Contestant theirs = contestant_of(*target);
    Pool sorted = *pool;
    pool_sort_by_stats(dex, &sorted);
    counters->count = 0;
    for (size_t i = 0; i < sorted.count; i++) {
        Set set = set_of(sorted.ids[i]);
        Counter counter = counter_of(dex, &set, &theirs);
        if (counter.deals <= counter.takes) continue;
        set.ability = ARB_POKEMON_NO_ABILITY;
        Counter bare = counter.ability ? counter_of(dex, &set, &theirs) : counter;
        if (bare.deals == counter.deals && bare.takes == counter.takes) counter.ability = 0;
        insert_counter(counters, counter);
    }
}
