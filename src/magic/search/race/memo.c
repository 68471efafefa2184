#include "magic/search/race/memo.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 64, SLOT_LIMIT = 1 << 22 };

static Note *empty_slot(const Memo *memo, uint64_t key) {
    size_t at = (size_t)key & (memo->capacity - 1);
    while (memo->slots[at].key) at = (at + 1) & (memo->capacity - 1);
    return &memo->slots[at];
}

static bool grow(Memo *memo) {
    if (memo->capacity == SLOT_LIMIT) return false;
    size_t capacity = memo->capacity ? 4 * memo->capacity : FIRST_SLOTS;
    Memo grown = {calloc(capacity, sizeof(Note)), memo->count, capacity, memo->out_of_memory};
    memo->out_of_memory |= !grown.slots;
    if (!grown.slots) return false;
    for (size_t at = 0; at < memo->capacity; at++)
        if (memo->slots[at].key) *empty_slot(&grown, memo->slots[at].key) = memo->slots[at];
    free(memo->slots);
    *memo = grown;
    return true;
}

Note *memo_add(Memo *memo, uint64_t key) {
    Note *note = memo_find(memo, key);
    if (note) return note;
    if (memo->count >= memo->capacity / 8 * 5 && !grow(memo)) return NULL;
    key += !key;
    note = empty_slot(memo, key);
    note->key = key;
    memo->count++;
    return note;
}

void memo_free(Memo *memo) { free(memo->slots); }
