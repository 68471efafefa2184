/* Prints data/pokemon/index.c: a hash table from the key of every name to its id. */
#include "core/names.h"
#include "pokemon/dex.h"
#include "pokemon/index.h"

#include <stdio.h>
#include <stdlib.h>

/* Spellings that no rule of src/pokemon/forms.c gives. A name listed twice is ambiguous. */
static const struct {
    Kind kind;
    const char *alias, *name;
} aliases[] = {
    {ARB_POKEMON_SPECIES, "Nidoran", "Nidoran♀"},
    {ARB_POKEMON_SPECIES, "Nidoran", "Nidoran♂"},
    {ARB_POKEMON_SPECIES, "Nidoran-F", "Nidoran♀"},
    {ARB_POKEMON_SPECIES, "Nidoran-M", "Nidoran♂"},
    {ARB_POKEMON_SPECIES, "Nidoran female", "Nidoran♀"},
    {ARB_POKEMON_SPECIES, "Nidoran male", "Nidoran♂"},
    {ARB_POKEMON_SPECIES, "Mister Mime", "Mr. Mime"},
    {ARB_POKEMON_SPECIES, "Rotom-F", "Rotom-Frost"},
    {ARB_POKEMON_SPECIES, "Rotom-S", "Rotom-Fan"},
    {ARB_POKEMON_SPECIES, "Rotom-C", "Rotom-Mow"},
    {ARB_POKEMON_SPECIES, "Necrozma-DM", "Necrozma-Dusk-Mane"},
    {ARB_POKEMON_SPECIES, "Necrozma-DW", "Necrozma-Dawn-Wings"},
    {ARB_POKEMON_SPECIES, "Urshifu-RS", "Urshifu-Rapid-Strike"},
    {ARB_POKEMON_SPECIES, "Paldean Tauros", "Tauros-Paldea-Combat"},
    {ARB_POKEMON_SPECIES, "Tauros-Paldea", "Tauros-Paldea-Combat"},
    {ARB_POKEMON_SPECIES, "Tauros-Paldea-Fire", "Tauros-Paldea-Blaze"},
    {ARB_POKEMON_SPECIES, "Tauros-Paldea-Water", "Tauros-Paldea-Aqua"},
    {ARB_POKEMON_SPECIES, "Raticate-Totem", "Raticate-Alola-Totem"},
    {ARB_POKEMON_SPECIES, "Marowak-Totem", "Marowak-Alola-Totem"},
    {ARB_POKEMON_MOVE, "Faint Attack", "Feint Attack"},
    {ARB_POKEMON_MOVE, "Hi Jump Kick", "High Jump Kick"},
    {ARB_POKEMON_MOVE, "Smelling Salt", "Smelling Salts"},
    {ARB_POKEMON_MOVE, "Vice Grip", "Vise Grip"},
    {ARB_POKEMON_ABILITY, "As One", "As One (Glastrier)"},
    {ARB_POKEMON_ABILITY, "Embody Aspect", "Embody Aspect (Teal)"},
};

typedef struct {
    char key[NAME_KEY_SIZE];
    uint32_t bucket;
    Kind kind;
    Id id;
} Entry;

typedef struct {
    Entry entries[UINT16_MAX];
    size_t count;
} Index;

static _Noreturn void give_up(const char *name) {
    fprintf(stderr, "pokemon-index: cannot index \"%s\"\n", name);
    exit(EXIT_FAILURE);
}

static void add(Index *index, Kind kind, Id id, const char *name) {
    if (index->count == COUNT_OF(index->entries)) give_up(name);
    Entry entry = {.kind = kind, .id = id};
    if (name_key(text_of(name), entry.key) == 0) give_up(name);
    entry.bucket = index_bucket(text_of(entry.key));
    for (size_t i = 0; i < index->count; i++) {
        const Entry *old = &index->entries[i];
        if (old->id == id && old->kind == kind && strcmp(old->key, entry.key) == 0) return;
    }
    index->entries[index->count++] = entry;
}

static Id id_of(Kind kind, const char *name) {
    for (Id id = 1; arb_pokemon_name(kind, id); id++)
        if (strcmp(arb_pokemon_name(kind, id), name) == 0) return id;
    give_up(name);
}

static void gather(Index *index) {
    for (Kind kind = ARB_POKEMON_SPECIES; kind <= ARB_POKEMON_TYPE; kind++)
        for (Id id = 1; arb_pokemon_name(kind, id); id++)
            add(index, kind, id, arb_pokemon_name(kind, id));
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        for (Id id = 1; id < SPECIES_END; id++)
            add(index, ARB_POKEMON_SPECIES, id, pokemon_local_name(id, language).string);
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        add(index, aliases[i].kind, id_of(aliases[i].kind, aliases[i].name), aliases[i].alias);
}

/* Keys stay in the order gathered, so that the English ones lie together in the cache. */
static void print_keys(const Index *index, uint32_t *offsets) {
    printf("const char pokemon_index_keys[] =");
    for (size_t i = 0; i < index->count; i++) {
        printf("%s\"%s\"", i % 6 ? " " : "\n", index->entries[i].key);
        offsets[i + 1] = offsets[i] + (uint32_t)strlen(index->entries[i].key);
    }
    printf(";\n\n");
}

static void print_entries(const Index *index, const uint32_t *offsets, size_t *starts) {
    printf("const IndexEntry pokemon_index_entries[] = {");
    size_t printed = 0;
    for (uint32_t bucket = 0; bucket < INDEX_BUCKETS; bucket++) {
        for (size_t i = 0; i < index->count; i++) {
            const Entry *entry = &index->entries[i];
            if (entry->bucket != bucket) continue;
            printf("%s{%u,%zu,%d,%d},", printed++ % 5 ? "" : "\n", offsets[i], strlen(entry->key),
                   (int)entry->kind, entry->id);
        }
        starts[bucket + 1] = printed;
    }
    printf("\n};\n\n");
}

int main(void) {
    static Index index;
    static uint32_t offsets[UINT16_MAX + 1];
    static size_t starts[INDEX_BUCKETS + 1];
    gather(&index);

    printf("/* Generated from tables.c. Remake with: tools/pokemon-data.sh */\n"
           "/* clang-format off */\n#include \"pokemon/index.h\"\n\n");
    print_keys(&index, offsets);
    print_entries(&index, offsets, starts);
    printf("const uint16_t pokemon_index_starts[] = {");
    for (size_t i = 0; i <= INDEX_BUCKETS; i++) printf("%s%zu,", i % 16 ? "" : "\n", starts[i]);
    printf("\n};\n");
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
