/* The generated hash table of every name's key. */
#ifndef POKEMON_INDEX_H
#define POKEMON_INDEX_H

#include "core/text.h"
#include "pokemon/tables.h"

enum { INDEX_BITS = 14, INDEX_BUCKETS = 1 << INDEX_BITS, KIND_COUNT = ARB_POKEMON_TYPE + 1 };

typedef struct {
    uint32_t letters;  /* index_letters of the key */
    unsigned key : 18; /* an offset into pokemon_index_keys */
    unsigned size : 7, kind : 3, language : 4;
    Id id;
    uint16_t next; /* in the same bucket, or 0 */
} IndexEntry;

/* Entry 0 is empty. The rest go by kind, and within a kind English comes first. */
extern const IndexEntry pokemon_index_entries[];
extern const uint16_t pokemon_index_kinds[KIND_COUNT + 1];  /* each kind's first entry */
extern const uint16_t pokemon_index_buckets[INDEX_BUCKETS]; /* each bucket's first entry, or 0 */
extern const char pokemon_index_keys[];

static inline uint32_t index_bucket(Text key) {
    uint32_t hash = 0;
    for (const char *at = key.at; at < key.end; at++) hash = hash * 33 + (uint8_t)*at;
    return hash * 0x9E3779B1U >> (32 - INDEX_BITS);
}

/* The set of the key's bytes, with a bit to each letter. Other bytes share those bits. */
static inline uint32_t index_letters(Text key) {
    uint32_t letters = 0;
    for (const char *at = key.at; at < key.end; at++) letters |= 1U << ((uint8_t)*at % 32);
    return letters;
}

#endif
