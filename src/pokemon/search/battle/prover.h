/* Raising one side's bound on a position towards what is hoped of it, depth first. The side plays
 * the mix that is best by its hopes, and that is proved against each reply in turn. A hope that
 * turns out false falls, and then another mix is tried. */
#ifndef POKEMON_SEARCH_BATTLE_PROVER_H
#define POKEMON_SEARCH_BATTLE_PROVER_H

#include "pokemon/search/battle/graph.h"

/* When to stop. */
typedef struct {
    Side side;
    Share slack;  /* the bound is this near to the hope */
    Share enough; /* or has come to this */
    Share floor;  /* or the hope has fallen below this, so that another choice is better tried */
} Aim;

Worth prove(Graph *graph, Position position, Aim aim);

#endif
