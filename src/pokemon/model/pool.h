/* Lists and pools of Pokémon, and their grouping by typing, which is all that a duel sees. */
#ifndef POKEMON_MODEL_POOL_H
#define POKEMON_MODEL_POOL_H

#include "pokemon/model/dex.h"

/* Pokémon in the order given, repeats and all. */
typedef struct {
    Id ids[ARB_POKEMON_LIST_LIMIT];
    size_t count;
} SpeciesList;

static inline IdList species_view(const SpeciesList *list) {
    return (IdList){list->ids, list->count};
}

arb_status pokemon_check_list_size(size_t count, Refusal *error);

/* Checks the length and every id. */
arb_status pokemon_check_list(const Dex *dex, IdList list, Refusal *error);

/* Writes the generation's base forms, of which there are fewer than SPECIES_END. */
IdList pokemon_whole_dex(const Dex *dex, Id *ids);

/* Pokémon without repeats. */
typedef struct {
    Id ids[FORM_END];
    size_t count;
} Pool;

static inline IdList pool_view(const Pool *pool) { return (IdList){pool->ids, pool->count}; }

bool pool_ok(const Dex *dex, const Pool *pool);

/* Each of a checked list once, by id. */
void pool_of_list(IdList list, Pool *pool);

/* The best base stats first, and then by id. */
void pool_sort_by_stats(const Dex *dex, Pool *pool);

/* The others of the pool that have the Pokémon's typing, in the pool's order. */
void pool_same_typing(const Dex *dex, const Pool *pool, Id pokemon, Pool *others);

/* Every one or two of the 18 types. */
enum { TYPING_LIMIT = ARB_POKEMON_FAIRY * (ARB_POKEMON_FAIRY + 1) / 2 };

/* The order of the two types makes no difference to a score, so it makes none to a group. */
typedef struct {
    Typing typings[TYPING_LIMIT];
    int sizes[TYPING_LIMIT];
    size_t count;
    uint8_t places[TYPE_END][TYPE_END]; /* a typing's place above, plus one */
} Groups;

bool groups_ok(const Groups *groups);
void groups_of_list(const Dex *dex, IdList list, Groups *groups);

/* Counts one more of the typing, and returns its place. */
size_t groups_add(Groups *groups, Typing typing);

/* The place of the typing, or -1. */
static inline int group_of(const Groups *groups, Typing typing) {
    return groups->places[typing.types[0]][typing.types[1]] - 1;
}

#endif
