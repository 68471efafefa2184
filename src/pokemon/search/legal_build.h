/* The best team by types that its format allows. */
#ifndef POKEMON_SEARCH_LEGAL_BUILD_H
#define POKEMON_SEARCH_LEGAL_BUILD_H

#include "pokemon/search/build.h"

/* As pokemon_build, with one of each species and no more restricted Pokémon than the format allows.
 * The pool has only what is legal. */
arb_status pokemon_build_legal(const Dex *dex, const BuildQuestion *question,
                               const arb_search *settings, BestTeams *best, Refusal *error);

#endif
