/* What the adapters share: from the released structs, checked, to the private model and back. */
#ifndef POKEMON_API_RELEASED_H
#define POKEMON_API_RELEASED_H

#include "pokemon/model/pool.h"
#include "pokemon/model/set.h"

/* Refuses a NULL. `what` is such as "the verdict". */
static inline arb_status require(const void *pointer, const char *what, Refusal *error) {
    return pointer ? ARB_OK : REFUSE(error, ARB_USAGE, "null-argument", "{what} is NULL", what);
}

/* `rules` may be NULL. */
static inline Rules import_rules(const arb_pokemon_rules *rules) {
    return rules ? (Rules){rules->generation, rules->classic, rules->inverse} : (Rules){0};
}

/* Duels leave whole eighths. */
static inline arb_pokemon_merit export_merit(Merit merit) {
    return (arb_pokemon_merit){merit.answered, (int)(merit.margin / EIGHTH)};
}

/* The set's Tera type is the one that the battler has Terastallized to. */
arb_status pokemon_import_set(const Dex *dex, const arb_pokemon_battler *battler, Set *set,
                              Refusal *error);

/* A pool and opponents, neither of them empty. The opponents may point into `whole_dex`. */
typedef struct {
    Pool pool;
    IdList opponents;
    Id whole_dex[SPECIES_END];
} ImportedLists;

arb_status pokemon_import_lists(const Dex *dex, arb_pokemon_list pool, arb_pokemon_list opponents,
                                ImportedLists *lists, Refusal *error);

#endif
