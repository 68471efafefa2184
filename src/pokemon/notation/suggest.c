/* Measuring the distance to each of ten thousand names is slow, so two lower bounds on it rule out
 * all but a few. */
#include "pokemon/notation/suggest.h"

#include "pokemon/notation/index.h"

enum { PLACE_BITS = 64, LATIN_LANGUAGES = 4 /* these come first */ };

typedef struct {
    uint32_t letters;
    uint64_t places[UINT8_MAX + 1]; /* by byte: where the key has it */
} Typed;

static size_t count_bits(uint64_t bits) {
    size_t count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}

/* Each letter that only one of two keys has takes a slip to mend. */
static bool letters_differ(uint32_t ours, uint32_t theirs, size_t slips) {
    uint32_t extra = ours & ~theirs, missing = theirs & ~ours;
    for (size_t i = 1; i < slips; i++) {
        extra &= extra - 1;
        missing &= missing - 1;
    }
    return extra | missing;
}

/* The length of the longest common subsequence, by the bit-parallel method. */
static size_t bytes_in_common(const Typed *typed, const char *key, size_t size) {
    uint64_t unmatched = UINT64_MAX;
    for (size_t i = 0; i < size; i++) {
        uint64_t matched = unmatched & typed->places[(uint8_t)key[i]];
        unmatched = (unmatched + matched) | (unmatched - matched);
    }
    return count_bits(~unmatched);
}

static bool could_be_nearer(const Nearest *nearest, const Typed *typed, const IndexEntry *entry) {
    const char *key = pokemon_index_keys + entry->key;
    size_t size = entry->size, typed_size = nearest->key_size;
    bool may_go_on = !(typed->letters & ~entry->letters) && size > typed_size;
    if (may_go_on && memcmp(key, nearest->key, typed_size) == 0) return true;
    if (letters_differ(typed->letters, entry->letters, nearest->distance)) return false;
    size_t longer = size > typed_size ? size : typed_size;
    size_t unseen = typed_size > PLACE_BITS ? typed_size - PLACE_BITS : 0;
    return longer < bytes_in_common(typed, key, size) + unseen + nearest->distance;
}

static const char *name_of(const IndexEntry *entry) {
    if (entry->language == ENGLISH) return pokemon_name((Kind)entry->kind, entry->id);
    return pokemon_strings + pokemon_species_names[entry->language][entry->id];
}

void pokemon_offer_names(const Dex *dex, Kind kind, Nearest *nearest) {
    if ((size_t)kind >= KIND_COUNT) return;
    Typed typed = {.letters = index_letters(text_of(nearest->key))};
    bool latin = true;
    for (size_t i = 0; i < nearest->key_size && i < PLACE_BITS; i++) {
        typed.places[(uint8_t)nearest->key[i]] |= UINT64_C(1) << i;
        latin &= !(nearest->key[i] & 0x80);
    }
    for (size_t i = pokemon_index_kinds[kind]; i < pokemon_index_kinds[kind + 1]; i++) {
        const IndexEntry *entry = &pokemon_index_entries[i];
        if (latin && entry->language >= LATIN_LANGUAGES) break;
        if (could_be_nearer(nearest, &typed, entry) && pokemon_exists(dex, kind, entry->id))
            nearest_offer(nearest, text_of(name_of(entry)));
    }
}

void pokemon_nearest(const Dex *dex, Kind kind, Text name, Nearest *nearest) {
    nearest_start(nearest, name);
    pokemon_offer_names(dex, kind, nearest);
}
