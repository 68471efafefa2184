/* What is known of each position that has been searched. */
#ifndef POKEMON_SEARCH_BATTLE_POSITIONS_H
#define POKEMON_SEARCH_BATTLE_POSITIONS_H

#include "pokemon/search/battle/worth.h"

/* A step, and for each side a band of HP. Band 0 is full HP, and each later one is the next
 * 2^coarseness points below. Its bounds hold for all HP in the bands. */
typedef struct {
    uint32_t step;
    uint16_t bands[SIDE_COUNT];
} Position;

typedef struct {
    uint64_t key; /* 0 for an empty slot */
    Worth worth;
} PositionSlot;

/* Of one coarseness. Starts as all zeros but that. */
typedef struct {
    unsigned coarseness;
    PositionSlot *slots;
    size_t count, slot_count;
} Positions;

static inline uint64_t position_key(Position position) {
    return (uint64_t)(position.step + 1) << 32 | (uint32_t)position.bands[0] << 16 |
           position.bands[1];
}

static inline PositionSlot *positions_slot(const Positions *positions, uint64_t key) {
    size_t mask = positions->slot_count - 1;
    size_t at = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 32) & mask;
    while (positions->slots[at].key && positions->slots[at].key != key) at = (at + 1) & mask;
    return &positions->slots[at];
}

/* NULL if it is not there. Valid until a position is added. */
static inline const Worth *positions_find(const Positions *positions, Position position) {
    if (!positions->count) return NULL;
    const PositionSlot *slot = positions_slot(positions, position_key(position));
    return slot->key ? &slot->worth : NULL;
}

/* The next one to be stored makes it grow. */
static inline bool positions_are_full(const Positions *positions) {
    return 4 * positions->count >= 3 * positions->slot_count;
}

static inline size_t positions_bytes(const Positions *positions) {
    return positions->slot_count * sizeof(PositionSlot);
}

/* While it stores one more. */
static inline size_t positions_peak_bytes(const Positions *positions) {
    return (positions_are_full(positions) ? 3 : 1) * positions_bytes(positions);
}

/* False when out of memory. */
bool positions_store(Positions *positions, Position position, const Worth *worth);

void positions_free(Positions *positions);

#endif
