/* Which Pokémon a pool is drawn from. One filter serves every generation. */
#ifndef POKEMON_RULES_FILTER_H
#define POKEMON_RULES_FILTER_H

#include "pokemon/model/pool.h"

typedef struct {
    bool forms; /* a base form that is wanted or left out stands for its distinct forms too */
    bool no_legendaries, fully_evolved;
    bool
        is_whole; /* no list was given, so a format brings the forms that it lets a player choose */
    Type type;    /* or none, for any */
    bool wanted[FORM_END], left_out[FORM_END]; /* by id */
} Filter;

/* Set `forms` before these. An empty list wants every species. */
void filter_want(Filter *filter, IdList list);
void filter_leave_out(Filter *filter, IdList list);

/* By id. Refuses to leave the pool empty. */
arb_status filter_apply(const Dex *dex, const Filter *filter, Pool *pool, Refusal *error);

/* Writes the forms that the dex's format lets a player choose, of which there are fewer than
 * FORM_END. */
IdList filter_whole_format(const Dex *dex, Id *ids);

/* Those of them that are likely to be met: outside Little Cup, the fully evolved ones. */
IdList filter_opponents_of_format(const Dex *dex, Id *ids);

#endif
