/* Prints data/pokemon/index.c: a hash table from the key of every name to its id. */
#include "core/names.h"
#include "pokemon/model/dex.h"
#include "pokemon/notation/index.h"

#include <stdio.h>
#include <stdlib.h>

/* Spellings that no rule of form_names.c gives. A name listed twice is ambiguous. */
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
    {ARB_POKEMON_SPECIES, "Aegislash-Both", "Aegislash"},
    {ARB_POKEMON_SPECIES, "Rotom-F", "Rotom-Frost"},
    {ARB_POKEMON_SPECIES, "Rotom-S", "Rotom-Fan"},
    {ARB_POKEMON_SPECIES, "Rotom-C", "Rotom-Mow"},
    {ARB_POKEMON_SPECIES, "Necrozma-DM", "Necrozma-Dusk-Mane"},
    {ARB_POKEMON_SPECIES, "Necrozma-DW", "Necrozma-Dawn-Wings"},
    {ARB_POKEMON_SPECIES, "Urshifu-RS", "Urshifu-Rapid-Strike"},
    {ARB_POKEMON_SPECIES, "Urshifu-SS", "Urshifu"},
    {ARB_POKEMON_SPECIES, "Calyrex-IR", "Calyrex-Ice"},
    {ARB_POKEMON_SPECIES, "Calyrex-SR", "Calyrex-Shadow"},
    {ARB_POKEMON_SPECIES, "Caly-I", "Calyrex-Ice"},
    {ARB_POKEMON_SPECIES, "Caly-S", "Calyrex-Shadow"},
    {ARB_POKEMON_SPECIES, "Lando-I", "Landorus"},
    {ARB_POKEMON_SPECIES, "Lando-T", "Landorus-Therian"},
    {ARB_POKEMON_SPECIES, "Torn-T", "Tornadus-Therian"},
    {ARB_POKEMON_SPECIES, "Thundy-T", "Thundurus-Therian"},
    {ARB_POKEMON_SPECIES, "Ursaluna-BM", "Ursaluna-Bloodmoon"},
    {ARB_POKEMON_SPECIES, "Toxtricity-LK", "Toxtricity-Low-Key"},
    {ARB_POKEMON_SPECIES, "Ogerpon-Water", "Ogerpon-Wellspring"},
    {ARB_POKEMON_SPECIES, "Ogerpon-Fire", "Ogerpon-Hearthflame"},
    {ARB_POKEMON_SPECIES, "Ogerpon-Rock", "Ogerpon-Cornerstone"},
    {ARB_POKEMON_SPECIES, "Zard-X", "Charizard-Mega-X"},
    {ARB_POKEMON_SPECIES, "Zard-Y", "Charizard-Mega-Y"},
    {ARB_POKEMON_SPECIES, "Paldean Tauros", "Tauros-Paldea-Combat"},
    {ARB_POKEMON_SPECIES, "Tauros-Paldea", "Tauros-Paldea-Combat"},
    {ARB_POKEMON_SPECIES, "Tauros-Paldea-Fire", "Tauros-Paldea-Blaze"},
    {ARB_POKEMON_SPECIES, "Tauros-Paldea-Water", "Tauros-Paldea-Aqua"},
    {ARB_POKEMON_SPECIES, "Raticate-Totem", "Raticate-Alola-Totem"},
    {ARB_POKEMON_SPECIES, "Marowak-Totem", "Marowak-Alola-Totem"},
    {ARB_POKEMON_MOVE, "HP", "Hidden Power"},
    {ARB_POKEMON_MOVE, "Faint Attack", "Feint Attack"},
    {ARB_POKEMON_MOVE, "Hi Jump Kick", "High Jump Kick"},
    {ARB_POKEMON_MOVE, "Smelling Salt", "Smelling Salts"},
    {ARB_POKEMON_MOVE, "Vice Grip", "Vise Grip"},
    {ARB_POKEMON_ABILITY, "As One", "As One (Glastrier)"},
    {ARB_POKEMON_ABILITY, "Embody Aspect", "Embody Aspect (Teal)"},
};

typedef struct {
    char key[NAME_KEY_SIZE];
    int language;
    Kind kind;
    Id id;
    size_t next;
} Entry;

typedef struct {
    Entry entries[UINT16_MAX]; /* from 1 */
    size_t end, kinds[KIND_COUNT + 1], buckets[INDEX_BUCKETS];
} Index;

static _Noreturn void give_up(const char *name) {
    fprintf(stderr, "pokemon-index: cannot index \"%s\"\n", name);
    exit(EXIT_FAILURE);
}

static void add(Index *index, Entry entry, const char *name) {
    if (index->end == COUNT_OF(index->entries)) give_up(name);
    if (name_key(text_of(name), entry.key) == 0) give_up(name);
    size_t *link = &index->buckets[index_bucket(text_of(entry.key))];
    for (; *link; link = &index->entries[*link].next) {
        const Entry *old = &index->entries[*link];
        if (old->id == entry.id && old->kind == entry.kind && !strcmp(old->key, entry.key)) return;
    }
    *link = index->end;
    index->entries[index->end++] = entry;
}

static Id id_of(Kind kind, const char *name) {
    for (Id id = 1; pokemon_name(kind, id); id++)
        if (strcmp(pokemon_name(kind, id), name) == 0) return id;
    give_up(name);
}

static void add_kind(Index *index, Kind kind) {
    for (Id id = 1; pokemon_name(kind, id); id++)
        add(index, (Entry){.kind = kind, .id = id}, pokemon_name(kind, id));
    for (int language = 0; kind == ARB_POKEMON_SPECIES && language < LANGUAGE_COUNT; language++)
        for (Id id = 1; id < SPECIES_END; id++)
            add(index, (Entry){.language = language, .kind = kind, .id = id},
                pokemon_local_name(id, language).string);
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (aliases[i].kind == kind)
            add(index, (Entry){.kind = kind, .id = id_of(kind, aliases[i].name)}, aliases[i].alias);
}

static void print_keys(const Index *index) {
    printf("const char pokemon_index_keys[] =");
    for (size_t i = 0; i < index->end; i++)
        printf("%s\"%s\"", i % 6 ? " " : "\n", index->entries[i].key);
    printf(";\n\n");
}

static void print_entries(const Index *index) {
    printf("const IndexEntry pokemon_index_entries[] = {");
    for (size_t i = 0, offset = 0; i < index->end; i++) {
        const Entry *entry = &index->entries[i];
        Text key = text_of(entry->key);
        printf("%s{0x%X,%zu,%zu,%d,%d,%d,%zu},", i % 3 ? "" : "\n", index_letters(key), offset,
               text_size(key), (int)entry->kind, entry->language, entry->id, entry->next);
        offset += text_size(key);
    }
    printf("\n};\n");
}

static void print_places(const char *name, const size_t *places, size_t count) {
    printf("\nconst uint16_t %s[] = {", name);
    for (size_t i = 0; i < count; i++) printf("%s%zu,", i % 16 ? "" : "\n", places[i]);
    printf("\n};\n");
}

int main(void) {
    static Index index;
    index.kinds[0] = index.end = 1;
    for (Kind kind = ARB_POKEMON_SPECIES; kind <= ARB_POKEMON_TYPE; kind++) {
        add_kind(&index, kind);
        index.kinds[kind + 1] = index.end;
    }

    printf("/* Generated from tables.c. Remake with: tools/pokemon-data.sh */\n"
           "/* clang-format off */\n#include \"pokemon/notation/index.h\"\n\n");
    print_keys(&index);
    print_entries(&index);
    print_places("pokemon_index_kinds", index.kinds, COUNT_OF(index.kinds));
    print_places("pokemon_index_buckets", index.buckets, COUNT_OF(index.buckets));
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
