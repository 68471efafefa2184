/* The generated hash table of every name's key. */
#ifndef POKEMON_INDEX_H
#define POKEMON_INDEX_H

#include "core/text.h"
#include "pokemon/tables.h"

enum { INDEX_BITS = 14, INDEX_BUCKETS = 1 << INDEX_BITS };

typedef struct {
    uint32_t key; /* an offset into pokemon_index_keys */
    uint8_t size, kind;
    Id id;
} IndexEntry;

extern const char pokemon_index_keys[];
extern const IndexEntry pokemon_index_entries[];               /* sorted by bucket */
extern const uint16_t pokemon_index_starts[INDEX_BUCKETS + 1]; /* each bucket's first entry */

static inline uint32_t index_bucket(Text key) {
    uint32_t hash = 0;
    for (const char *at = key.at; at < key.end; at++) hash = hash * 33 + (uint8_t)*at;
    return hash * 0x9E3779B1U >> (32 - INDEX_BITS);
}

#endif
