#include "pokemon/search/battle/positions.h"

#include <stdlib.h>

static bool grow(Positions *positions) {
    Positions grown = *positions;
    grown.slot_count = positions->slot_count ? 2 * positions->slot_count : 1024;
    grown.slots = calloc(grown.slot_count, sizeof *grown.slots);
    if (!grown.slots) return false;
    for (size_t i = 0; i < positions->slot_count; i++)
        if (positions->slots[i].key)
            *positions_slot(&grown, positions->slots[i].key) = positions->slots[i];
    free(positions->slots);
    positions->slots = grown.slots;
    positions->slot_count = grown.slot_count;
    return true;
}

bool positions_store(Positions *positions, Position position, const Worth *worth) {
    if (positions_are_full(positions) && !grow(positions)) return false;
    uint64_t key = position_key(position);
    PositionSlot *slot = positions_slot(positions, key);
    positions->count += !slot->key;
    *slot = (PositionSlot){key, *worth};
    return true;
}

void positions_free(Positions *positions) {
    free(positions->slots);
    *positions = (Positions){positions->coarseness};
}
