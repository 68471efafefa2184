/* Branch and bound. Workers share out the root's branches. */
#ifndef POKEMON_SEARCH_COVER_SOLVE_H
#define POKEMON_SEARCH_COVER_SOLVE_H

#include "pokemon/search/cover/cover.h"

typedef struct {
    Selection selections[ARB_POKEMON_LINEUP_LIMIT]; /* the best first */
    size_t count;
    bool proven;
    Merit bound;
    uint64_t nodes;
} CoverResult;

/* Finds the best `capacity` selections, or as many as there are. Among equals it gives the first in
 * an order that depends on the cover alone. */
arb_status cover_solve(Cover *cover, const arb_search *settings, size_t capacity,
                       CoverResult *result, Refusal *error);

#endif
