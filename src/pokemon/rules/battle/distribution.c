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

void distribution_add(Distribution *distribution, const Battle *battle, Span span) {
    Slices *next = &distribution->next;
    if (next->count == SLICE_LIMIT) distribution->failure = ARB_ILLEGAL;
    if (distribution->failure || span.count == 0) return;
    if (next->count == next->capacity) {
        Slice *at = list_reserve(next->at, &next->capacity, next->count + 1, sizeof *at);
        if (!at) distribution->failure = ARB_LIMIT;
        if (!at) return;
        next->at = at;
    }
    Slice *slice = &next->at[next->count++];
    slice->battle = *battle;
    slice->span = span;
}

void distribution_start(Distribution *distribution, const Battle *battle) {
    distribution->failure = ARB_OK;
    distribution->next.count = distribution->pool.count = 0;
    Chance *weight = claim(distribution, &distribution->pool, 1);
    if (weight) *weight = CERTAINTY;
    distribution_add(distribution, battle, (Span){battle->sides[DEFENDING].hp, 1, 0});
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

static Span sum_of(Distribution *distribution, const Slice *first, const Slice *end) {
    int low = first->span.low, high = low;
    for (const Slice *each = first; each < end; each++) {
        low = (int)least_of(low, each->span.low);
        high = (int)most_of(high, each->span.low + each->span.count);
    }
    Span sum = {low, high - low, distribution->spare.count};
    Chance *weights = claim(distribution, &distribution->spare, sum.count);
    for (const Slice *each = first; weights && each < end; each++) {
        const Chance *own = distribution->pool.at + each->span.weights;
        for (int i = 0; i < each->span.count; i++) weights[each->span.low - low + i] += own[i];
    }
    return sum;
}

/* The weights that are still in use move to the spare pool, which then takes the other's place. */
static void merge_slices(Distribution *distribution) {
    Slices *slices = &distribution->next;
    for (size_t i = 0; i < slices->count; i++) slices->at[i].battle.sides[DEFENDING].hp = 0;
    qsort(slices->at, slices->count, sizeof *slices->at, compare_battles);
    size_t merged = 0;
    distribution->spare.count = 0;
    for (size_t first = 0, end; first < slices->count; first = end) {
        for (end = first + 1; end < slices->count; end++)
            if (compare_battles(&slices->at[first], &slices->at[end]) != 0) break;
        Span sum = sum_of(distribution, slices->at + first, slices->at + end);
        slices->at[merged++] = (Slice){slices->at[first].battle, sum};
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

Chance span_weight(const Distribution *distribution, Span span) {
    Chance sum = 0;
    for (int i = 0; i < span.count; i++) sum += distribution->pool.at[span.weights + (size_t)i];
    return sum;
}

static void scale(Chance *restrict scaled, const Chance *restrict weights, int count, Odds odds) {
    if (odds.cases == 1 && odds.of == 16) { /* for the rolls, with no division */
        for (int i = 0; i < count; i++) scaled[i] = (weights[i] + 15) / 16;
        return;
    }
    for (int i = 0; i < count; i++) scaled[i] = (weights[i] * odds.cases + odds.of - 1) / odds.of;
}

/* With `margin` zeros in the pool on each side of it. */
static Span scaled_with_margin(Distribution *distribution, Span span, Odds odds, int margin) {
    size_t start = distribution->pool.count + (size_t)margin;
    if (!claim(distribution, &distribution->pool, span.count + 2 * margin)) return (Span){span.low};
    scale(distribution->pool.at + start, distribution->pool.at + span.weights, span.count, odds);
    return (Span){span.low, span.count, start};
}

Span span_scaled(Distribution *distribution, Span span, Odds odds) {
    return odds.cases == odds.of ? span : scaled_with_margin(distribution, span, odds, 0);
}

enum { BLOCK = 8 }; /* of sums, which stay in registers while every roll is added */

static void sum_block(Chance *restrict sums, const Chance *restrict weights, const uint32_t *rolls,
                      size_t count) {
    Chance block[BLOCK] = {0};
    for (size_t roll = 0; roll < count; roll++) {
        const Chance *from = weights + (rolls[roll] - rolls[0]);
        for (int i = 0; i < BLOCK; i++) block[i] += from[i];
    }
    memcpy(sums, block, sizeof block);
}

Span span_less_rolls(Distribution *distribution, Span span, const Rolls *rolls, Chance *fallen) {
    int high = span.low + span.count - 1;
    size_t survivable = rolls->count;
    while (survivable && rolls->at[survivable - 1] >= (uint32_t)high) survivable--;
    if (!survivable) {
        *fallen += span_weight(distribution, span);
        return (Span){span.low};
    }
    int least = (int)rolls->at[0], most = (int)rolls->at[survivable - 1];
    span = scaled_with_margin(distribution, span, (Odds){1, (uint32_t)rolls->count},
                              most - least + BLOCK);
    int low = (int)most_of(span.low - most, 1);
    Span left = {low, high - least - low + 1, distribution->pool.count};
    Chance *sums = claim(distribution, &distribution->pool, left.count + BLOCK);
    if (!sums) return (Span){low};
    const Chance *weights = distribution->pool.at + span.weights + (low + least - span.low);
    for (int i = 0; i < left.count; i += BLOCK)
        sum_block(sums + i, weights + i, rolls->at, survivable);
    if (span.low <= (int64_t)rolls->at[rolls->count - 1])
        *fallen += span_weight(distribution, span) * rolls->count - span_weight(distribution, left);
    return left;
}
