#include "pokemon/rules/battle/distribution.h"

#include "core/list.h"
#include "core/numbers.h"

#include <stdlib.h>

/* Zeroed room at the end of the pool, or NULL. */
static Chance *claim(Distribution *distribution, Weights *pool, int count) {
    size_t needed = pool->count + (size_t)count;
    if (needed > WEIGHT_POOL_LIMIT) distribution->failure = ARB_ILLEGAL;
    if (distribution->failure) return NULL;
    if (needed > pool->capacity) {
        Chance *at = list_reserve(pool->at, &pool->capacity, needed + 256, sizeof *at);
        if (!at) distribution->failure = ARB_LIMIT;
        if (!at) return NULL;
        pool->at = at;
    }
    Chance *room = pool->at + pool->count;
    memset(room, 0, (size_t)count * sizeof *room);
    pool->count = needed;
    return room;
}

void distribution_add(Distribution *distribution, const Slice *slice) {
    Slices *next = &distribution->next;
    if (next->count == SLICE_LIMIT) distribution->failure = ARB_ILLEGAL;
    if (distribution->failure || slice->count == 0) return;
    if (next->count == next->capacity) {
        Slice *at = list_reserve(next->at, &next->capacity, next->count + 1, sizeof *at);
        if (!at) distribution->failure = ARB_LIMIT;
        if (!at) return;
        next->at = at;
    }
    next->at[next->count++] = *slice;
}

void distribution_start(Distribution *distribution, const Battle *battle) {
    distribution->failure = ARB_OK;
    distribution->next.count = distribution->pool.count = 0;
    Chance *weight = claim(distribution, &distribution->pool, 1);
    if (weight) *weight = CERTAINTY;
    Slice slice = {*battle, battle->sides[DEFENDING].hp, 1, 0};
    slice.battle.sides[DEFENDING].hp = 0;
    distribution_add(distribution, &slice);
    distribution_advance(distribution, false);
}

void distribution_free(Distribution *distribution) {
    free(distribution->now.at);
    free(distribution->next.at);
    free(distribution->pool.at);
    free(distribution->spare.at);
    *distribution = (Distribution){0};
}

static int compare_battles(const void *one, const void *other) {
    return memcmp(&((const Slice *)one)->battle, &((const Slice *)other)->battle, sizeof(Battle));
}

static Slice sum_of(Distribution *distribution, const Slice *first, const Slice *end) {
    int low = first->low, high = low;
    for (const Slice *each = first; each < end; each++) {
        low = (int)least_of(low, each->low);
        high = (int)most_of(high, each->low + each->count);
    }
    Slice sum = {first->battle, low, high - low, distribution->spare.count};
    Chance *weights = claim(distribution, &distribution->spare, sum.count);
    for (const Slice *each = first; weights && each < end; each++) {
        const Chance *own = distribution->pool.at + each->weights;
        for (int i = 0; i < each->count; i++) weights[each->low - low + i] += own[i];
    }
    return sum;
}

/* The weights that are still in use move to the spare pool, which then takes the other's place. */
static void merge_slices(Distribution *distribution) {
    Slices *slices = &distribution->next;
    qsort(slices->at, slices->count, sizeof *slices->at, compare_battles);
    size_t merged = 0;
    distribution->spare.count = 0;
    for (size_t first = 0, end; first < slices->count; first = end) {
        for (end = first + 1; end < slices->count; end++)
            if (compare_battles(&slices->at[first], &slices->at[end]) != 0) break;
        slices->at[merged++] = sum_of(distribution, slices->at + first, slices->at + end);
    }
    slices->count = merged;
    Weights old = distribution->pool;
    distribution->pool = distribution->spare;
    distribution->spare = old;
}

void distribution_advance(Distribution *distribution, bool merge) {
    if (merge && distribution->next.count > 1) merge_slices(distribution);
    Slices old = distribution->now;
    distribution->now = distribution->next;
    distribution->next = old;
    distribution->next.count = 0;
    if (distribution->failure) distribution->now.count = 0;
}

int slice_top(const Distribution *distribution, const Slice *slice, int hp) {
    if (distribution->failure) return 0;
    const Chance *weights = distribution->pool.at + slice->weights;
    while (hp >= slice->low && !weights[hp - slice->low]) hp--;
    return hp >= slice->low ? hp : 0;
}

Chance slice_weight(const Distribution *distribution, const Slice *slice) {
    Chance sum = 0;
    for (int i = 0; i < slice->count; i++) sum += distribution->pool.at[slice->weights + (size_t)i];
    return sum;
}

static Chance times(Chance chance, Odds odds) {
    if (odds.of == 16) return (chance * odds.cases + 15) / 16; /* for the rolls, with no division */
    return (chance * odds.cases + odds.of - 1) / odds.of;
}

void slice_scale(Distribution *distribution, Slice *slice, Odds odds) {
    if (odds.cases == odds.of) return;
    size_t start = distribution->pool.count;
    Chance *scaled = claim(distribution, &distribution->pool, slice->count);
    if (!scaled) slice->count = 0;
    for (int i = 0; scaled && i < slice->count; i++)
        scaled[i] = times(distribution->pool.at[slice->weights + (size_t)i], odds);
    slice->weights = start;
}

static void add_weights(Chance *restrict sums, const Chance *restrict weights, int count) {
    for (int i = 0; i < count; i++) sums[i] += weights[i];
}

Chance slice_subtract(Distribution *distribution, Slice *slice, const Rolls *rolls) {
    int high = slice->low + slice->count - 1;
    if (rolls->at[0] >= (uint32_t)high) {
        Chance all = slice_weight(distribution, slice);
        slice->count = 0;
        return all;
    }
    slice_scale(distribution, slice, (Odds){1, (uint32_t)rolls->count});
    int most = (int)least_of(rolls->at[rolls->count - 1], high);
    int low = (int)most_of(slice->low - most, 1), count = high - (int)rolls->at[0] - low + 1;
    size_t start = distribution->pool.count;
    Chance *sums = claim(distribution, &distribution->pool, count), fallen = 0, below = 0;
    const Chance *weights = sums ? distribution->pool.at + slice->weights : NULL;
    int falling = 0;
    for (size_t i = 0; sums && i < rolls->count; i++) {
        int roll = (int)least_of(rolls->at[i], high);
        while (falling < slice->count && slice->low + falling <= roll) below += weights[falling++];
        fallen += below;
        if (falling < slice->count)
            add_weights(sums + (slice->low + falling - roll - low), weights + falling,
                        slice->count - falling);
    }
    slice->low = low;
    slice->count = sums ? count : 0;
    slice->weights = start;
    return fallen;
}
