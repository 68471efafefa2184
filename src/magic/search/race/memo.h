/* A hash table that grows and forgets nothing, so that what a search finds in it does not depend
 * on the values of the keys. */
#ifndef MAGIC_SEARCH_RACE_MEMO_H
#define MAGIC_SEARCH_RACE_MEMO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key; /* 0 in an empty slot */
    union {
        void *item;
        int32_t numbers[2];
    };
} Note;

/* Starts as all zeros. */
typedef struct {
    Note *slots;
    size_t count, capacity;
    bool out_of_memory;
} Memo;

/* NULL when there is none. It lasts until the next is added. */
static inline Note *memo_find(const Memo *memo, uint64_t key) {
    if (memo->count == 0) return NULL;
    key += !key;
    for (size_t at = (size_t)key & (memo->capacity - 1); memo->slots[at].key;
         at = (at + 1) & (memo->capacity - 1))
        if (memo->slots[at].key == key) return &memo->slots[at];
    return NULL;
}

/* The note with that key, which is all zeros besides if it is new. NULL when the table is full or
 * memory has run out. */
Note *memo_add(Memo *memo, uint64_t key);

void memo_free(Memo *memo);

#endif
