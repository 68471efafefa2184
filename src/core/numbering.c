#include "core/numbering.h"

#include "core/list.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

uint32_t hash_of_bytes(const void *value, size_t size) {
    const unsigned char *bytes = value;
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        if (size - at >= sizeof word) memcpy(&word, bytes + at, sizeof word);
        if (size - at < sizeof word) memcpy(&word, bytes + at, sizeof(uint32_t));
        hash = (hash << 23 | hash >> 41) * UINT64_C(0x9E3779B97F4A7C15) + word;
    }
    return (uint32_t)random_mix(hash);
}

static bool grow_slots(Numbering *numbering) {
    size_t count = numbering->slot_count ? 2 * numbering->slot_count : 256;
    uint64_t *slots = calloc(count, sizeof *slots);
    if (!slots) return false;
    for (size_t i = 0; i < numbering->slot_count; i++) {
        if (!numbering->slots[i]) continue;
        size_t at = (size_t)(numbering->slots[i] >> 32) & (count - 1);
        while (slots[at]) at = (at + 1) & (count - 1);
        slots[at] = numbering->slots[i];
    }
    free(numbering->slots);
    numbering->slots = slots;
    numbering->slot_count = count;
    return true;
}

/* The value's, or the empty one where it would go. */
static size_t find_slot(const Numbering *numbering, const void *value, uint32_t hash) {
    size_t mask = numbering->slot_count - 1, at = hash & mask;
    for (uint64_t slot; (slot = numbering->slots[at]); at = (at + 1) & mask)
        if (slot >> 32 == hash &&
            memcmp(numbering_value(numbering, (uint32_t)slot - 1), value, numbering->size) == 0)
            break;
    return at;
}

bool numbering_find(const Numbering *numbering, const void *value, uint32_t *number) {
    if (!numbering->count) return false;
    uint64_t slot =
        numbering->slots[find_slot(numbering, value, hash_of_bytes(value, numbering->size))];
    *number = (uint32_t)slot - 1;
    return slot;
}

bool numbering_add(Numbering *numbering, const void *value, uint32_t *number) {
    if (2 * numbering->count >= numbering->slot_count && !grow_slots(numbering)) return false;
    uint32_t hash = hash_of_bytes(value, numbering->size);
    size_t at = find_slot(numbering, value, hash);
    *number = (uint32_t)numbering->slots[at] - 1;
    if (numbering->slots[at]) return true;
    unsigned char *values = list_reserve(numbering->values, &numbering->capacity,
                                         numbering->count + 1, numbering->size);
    if (!values) return false;
    numbering->values = values;
    *number = (uint32_t)numbering->count++;
    memcpy(values + *number * numbering->size, value, numbering->size);
    numbering->slots[at] = (uint64_t)hash << 32 | (*number + 1);
    return true;
}

void numbering_free(Numbering *numbering) {
    free(numbering->values);
    free(numbering->slots);
    *numbering = (Numbering){numbering->size};
}
