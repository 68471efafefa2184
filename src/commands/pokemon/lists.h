/* The pool and the opponents, from options that hold names or the path of a file. */
#ifndef COMMANDS_POKEMON_LISTS_H
#define COMMANDS_POKEMON_LISTS_H

#include "commands/pokemon/common.h"
#include "pokemon/paste.h"
#include "pokemon/pool.h"

extern const Option pokemon_pool_option, pokemon_without_option, pokemon_type_option;
extern const Option pokemon_no_legendaries_option, pokemon_fully_evolved_option;
extern const Option pokemon_forms_option, pokemon_against_option;

#define POOL_OPTIONS                                                                               \
    &pokemon_pool_option, &pokemon_without_option, &pokemon_type_option,                           \
        &pokemon_no_legendaries_option, &pokemon_fully_evolved_option, &pokemon_forms_option

/* Pokémon in the order given, repeats and all. */
typedef struct {
    Id ids[ARB_POKEMON_LIST_LIMIT];
    size_t count;
} Roster;

typedef struct {
    Pool pool;
    Roster opponents;
    bool wanted[FORM_END], left_out[FORM_END]; /* by --pool and --forms, and by --without */
} Field;

/* A word that is names, a paste, or the path of one. After ARB_OK the caller frees the paste. */
arb_status paste_load(const Setting *setting, const Word *word, Paste *paste, Refusal *error);

/* Everything that each use of the option names. */
arb_status roster_read(const Setting *setting, const Option *option, Roster *roster,
                       Refusal *error);

arb_status field_read(const Setting *setting, Field *field, Refusal *error);

/* Makes the pool and the default opponents again, for another generation. Reads no file. */
arb_status field_resolve(const Setting *setting, Field *field, Refusal *error);

static inline arb_pokemon_list roster_list(const Roster *roster) {
    return (arb_pokemon_list){roster->ids, roster->count};
}

#endif
