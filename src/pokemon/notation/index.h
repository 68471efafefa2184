/* The generated hash table of every name's key. */
#ifndef POKEMON_NOTATION_INDEX_H
#define POKEMON_NOTATION_INDEX_H

#include "core/text.h"
#include "pokemon/model/tables.h"

enum { INDEX_BITS = 14, INDEX_BUCKETS = 1 << INDEX_BITS };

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

/* Of a key that goes on with `more`, where `hash` is that of its start, or 0. */
static inline uint32_t index_hash(uint32_t hash, Text more) {
    for (const char *at = more.at; at < more.end; at++) hash = hash * 33 + (uint8_t)*at;
    return hash;
}

static inline uint32_t bucket_of_hash(uint32_t hash) {
    return hash * 0x9E3779B1U >> (32 - INDEX_BITS);
}
static inline uint32_t index_bucket(Text key) { return bucket_of_hash(index_hash(0, key)); }

/* The set of the key's bytes, with a bit to each letter. Other bytes share those bits. */
static inline uint32_t index_letters(Text key) {
    uint32_t letters = 0;
    for (const char *at = key.at; at < key.end; at++) letters |= 1U << ((uint8_t)*at % 32);
    return letters;
}

/* What a name fits in any generation: nothing, one thing, or, with an `other`, more than one. */
typedef struct {
    Id id, other;
} Match;

/* `key` is from name_key. */
static inline Match pokemon_match_key(Kind kind, Text key) {
    Match match = {0};
    for (size_t i = pokemon_index_buckets[index_bucket(key)]; i;
         i = pokemon_index_entries[i].next) {
        const IndexEntry *entry = &pokemon_index_entries[i];
        if (entry->size != text_size(key) || entry->kind != kind) continue;
        if (memcmp(pokemon_index_keys + entry->key, key.at, entry->size) != 0) continue;
        *(match.id ? &match.other : &match.id) = entry->id;
    }
    return match;
}

/* What the key is of each kind, or 0. Of two things of one kind it gives either. */
static inline void pokemon_match_kinds(Text key, uint32_t hash, Id ids[KIND_COUNT]) {
    memset(ids, 0, KIND_COUNT * sizeof *ids);
    for (size_t i = pokemon_index_buckets[bucket_of_hash(hash)]; i;
         i = pokemon_index_entries[i].next) {
        const IndexEntry *entry = &pokemon_index_entries[i];
        if (entry->size == text_size(key) &&
            memcmp(pokemon_index_keys + entry->key, key.at, entry->size) == 0)
            ids[entry->kind] = entry->id;
    }
}

#endif
