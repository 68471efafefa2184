/* The pool and the opponents, from options that hold names or the path of a file. */
#ifndef COMMANDS_POKEMON_LISTS_H
#define COMMANDS_POKEMON_LISTS_H

#include "commands/pokemon/common.h"
#include "pokemon/model/team.h"
#include "pokemon/rules/filter.h"

extern const Option pokemon_pool_option, pokemon_without_option, pokemon_type_option;
extern const Option pokemon_no_legendaries_option, pokemon_fully_evolved_option;
extern const Option pokemon_forms_option, pokemon_against_option;

#define POOL_OPTIONS                                                                               \
    &pokemon_pool_option, &pokemon_without_option, &pokemon_type_option,                           \
        &pokemon_no_legendaries_option, &pokemon_fully_evolved_option, &pokemon_forms_option,      \
        &pokemon_format_option

typedef struct {
    Pool pool;
    SpeciesList opponents;
    Filter filter;
} Lists;

/* Whether it is the path of a file that is there. */
bool word_names_file(const Setting *setting, const Word *word);

/* A word that is names, a paste, or the path of one. After ARB_OK the caller frees the paste. */
arb_status paste_load(const Setting *setting, const Word *word, size_t wanted, Paste *paste,
                      Refusal *error);

/* The same for an option's value, with a warning for each thing that was passed over. */
arb_status paste_load_option(const Setting *setting, const Word *word, size_t wanted, Paste *paste,
                             Refusal *error);

/* Makes a note on a paste into a warning, which it returns. That may be NULL. */
Refusal *warn_of_note(const Setting *setting, const Refusal *note);

/* A bit for each generation. */
typedef unsigned Generations;

/* The one that the team's file names, if any. */
Generations generation_named(const Team *team);

/* For opponents that are met in the setting's generation, though their files name these. */
void warn_of_generations(const Setting *setting, Generations named);

/* For an option that chooses one of `count` teams. */
arb_status check_team_number(const Option *option, int64_t number, size_t count, Refusal *error);

/* Everything that each use of the option names. Unless it is NULL, `megas` gets those of them that
 * are Megas or hold their stones. */
arb_status list_read(const Setting *setting, const Option *option, SpeciesList *list, Pool *megas,
                     Refusal *error);

/* For an answer by types alone: names those whose only ability would change a score. */
void warn_of_sole_abilities(const Setting *setting, const Option *option, IdList list);

/* The opponents are to be met by types alone, and it warns of what that leaves out. */
arb_status lists_read(const Setting *setting, Lists *lists, Refusal *error);

/* All but who is wanted and who is left out. */
arb_status filter_read(const Setting *setting, Filter *filter, Refusal *error);

/* Its first part, which leaves the opponents empty and the pool for lists_resolve. */
arb_status lists_read_filter(const Setting *setting, Lists *lists, Refusal *error);

/* Makes the pool and the default opponents again, for another generation. Reads no file. */
arb_status lists_resolve(const Setting *setting, Lists *lists, Refusal *error);

#endif
