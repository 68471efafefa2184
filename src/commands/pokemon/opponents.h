/* The sets that `team --against` names, and the teams that they came in. */
#ifndef COMMANDS_POKEMON_OPPONENTS_H
#define COMMANDS_POKEMON_OPPONENTS_H

#include "commands/pokemon/lists.h"

extern const Option pokemon_against_team_option;

typedef struct {
    Set given;
    Set with_moves; /* without what the present generation lacks */
    Set set;        /* the same with no moves, since by types an opponent attacks with its own */
    size_t team;    /* from 0 */
} OpposingSet;

/* Starts as all zeros. */
typedef struct {
    Team *teams; /* all, whose members are only counted here */
    size_t team_count, team_capacity;
    bool several;            /* a file held several teams, and none was chosen */
    Generations generations; /* that the files name for the teams that are met */

    OpposingSet *sets;
    Entrant *at; /* one for each set */
    size_t count, capacity;
} Opponents;

/* Lists their species too. The caller frees them either way. */
arb_status opponents_read(const Setting *setting, Opponents *opponents, SpeciesList *species,
                          Refusal *error);
void opponents_free(Opponents *opponents);

/* Makes `at` for a generation that has all of their species. Returns how many abilities, items and
 * Tera types it lacks. */
size_t opponents_resolve(const Dex *dex, Opponents *opponents);

#endif
