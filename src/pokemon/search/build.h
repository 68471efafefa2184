/* The best team by types. */
#ifndef POKEMON_SEARCH_BUILD_H
#define POKEMON_SEARCH_BUILD_H

#include "pokemon/model/pool.h"

enum { USUAL_TEAM_SIZE = 6, USUAL_MEGAS = 1 }; /* only one can Mega Evolve in a battle */

/* All of it has been checked, and neither the pool nor the opponents is empty. */
typedef struct {
    size_t size;         /* 1 to ARB_POKEMON_SIZE_LIMIT */
    size_t lineup_count; /* 1 to ARB_POKEMON_LINEUP_LIMIT */
    IdList required;     /* in the pool or not */
    const Pool *pool;
    IdList opponents;
    size_t megas;       /* the most that it may have; required ones count, but are never refused */
    IdList with_stones; /* required ones that count as Megas, whatever form they duel in */
} BuildQuestion;

static inline bool build_counts_as_mega(const BuildQuestion *question, Id member) {
    return pokemon_is_mega(member) || list_has(question->with_stones, member);
}

typedef struct {
    Id members[ARB_POKEMON_SIZE_LIMIT]; /* the required ones first; zeros after the last */
    Merit merit;
} Lineup;

typedef struct {
    Lineup lineups[ARB_POKEMON_LINEUP_LIMIT]; /* with different sets of typings, the best first */
    size_t count;
    bool proven;
    Merit bound;
    uint64_t nodes;
} BestTeams;

/* Refuses with ARB_ILLEGAL when no team has that size. Of a format it checks only the required
 * members: legal_build.h does the rest. */
arb_status pokemon_build(const Dex *dex, const BuildQuestion *question, const arb_search *search,
                         BestTeams *best, Refusal *error);

#endif
