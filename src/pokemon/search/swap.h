/* The one change of member that does most for a team's merit. */
#ifndef POKEMON_SEARCH_SWAP_H
#define POKEMON_SEARCH_SWAP_H

#include "pokemon/model/pool.h"

typedef struct {
    size_t out;
    Id in;       /* none when no swap helps */
    Merit merit; /* after it */
} Swap;

/* `merit` is the team's own. Among equals it takes the newcomer with the best base stats, and then
 * the first member. */
Swap pokemon_best_swap(const Dex *dex, IdList team, Merit merit, const Pool *pool,
                       const Groups *opponents);

#endif
