/* Sets of Pokémon, and their grouping by typing, which is all that a duel sees of them. */
#ifndef POKEMON_POOL_H
#define POKEMON_POOL_H

#include "pokemon/dex.h"

/* Every one or two of the 18 types. */
enum { TYPING_LIMIT = ARB_POKEMON_FAIRY * (ARB_POKEMON_FAIRY + 1) / 2 };

/* Pokémon without repeats. */
typedef struct {
    Id ids[FORM_END];
    size_t count;
} Pool;

/* The order of the two types makes no difference to a score, so it makes none to a group. */
typedef struct {
    Typing typings[TYPING_LIMIT];
    int sizes[TYPING_LIMIT];
    size_t count;
    uint8_t places[TYPE_END][TYPE_END]; /* a typing's place above, plus one */
} Groups;

/* Checks the length and every id of a caller's list, which may be empty. */
arb_status pokemon_check_list(const Dex *dex, arb_pokemon_list list, Refusal *error);

/* Both check the list, take one with no ids as the whole dex, and refuse an empty one. The pool is
 * sorted by id. */
arb_status pokemon_gather(const Dex *dex, arb_pokemon_list list, Pool *pool, Refusal *error);
arb_status pokemon_group(const Dex *dex, arb_pokemon_list opponents, Groups *groups,
                         Refusal *error);

/* Counts one more of the typing, and returns its place. */
size_t pokemon_group_add(Groups *groups, Typing typing);

/* The best base stats first, and then by id. */
void pokemon_sort_by_stats(const Dex *dex, Pool *pool);

/* Those of the pool that beat the typing: the widest margin first, and then as above. */
void pokemon_counters(const Dex *dex, const Pool *pool, Typing target, Pool *counters);

typedef arb_pokemon_merit Merit;

static inline bool merit_better(Merit a, Merit b) {
    return a.answered != b.answered ? a.answered > b.answered : a.margin > b.margin;
}

/* Which member of a team meets an opponent: the first of those with the best margin. */
typedef struct {
    size_t member;
    int margin;
} Answer;

/* The team is not empty. */
Answer pokemon_answer(const Dex *dex, arb_pokemon_list team, Typing opponent);

/* The place of the typing, or -1. */
static inline int group_of(const Groups *groups, Typing typing) {
    return groups->places[typing.types[0]][typing.types[1]] - 1;
}

static inline bool same_typing(Typing a, Typing b) {
    return (a.types[0] == b.types[0] && a.types[1] == b.types[1]) ||
           (a.types[0] == b.types[1] && a.types[1] == b.types[0]);
}

static inline arb_pokemon_list pool_list(const Pool *pool) {
    return (arb_pokemon_list){pool->ids, pool->count};
}

static inline size_t list_size(const Dex *dex, arb_pokemon_list list) {
    return list.ids ? list.count : dex->species_count;
}

static inline Id list_at(arb_pokemon_list list, size_t index) {
    return list.ids ? list.ids[index] : (Id)(index + 1);
}

arb_status pokemon_rank(const arb_pokemon_rules *rules, arb_pokemon_list pool,
                        arb_pokemon_list opponents, arb_pokemon_standing *standings,
                        size_t capacity, size_t *count, Refusal *error);

arb_status pokemon_report_on(const arb_pokemon_team *team, arb_pokemon_list pool,
                             arb_pokemon_list opponents, arb_pokemon_report *report,
                             Refusal *error);

arb_status pokemon_build(const arb_pokemon_rules *rules, const arb_pokemon_order *order,
                         const arb_search *search, arb_pokemon_lineup *lineups, size_t capacity,
                         arb_pokemon_proof *proof, Refusal *error);

#endif
