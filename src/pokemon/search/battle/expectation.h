/* The worth of a position at which dice are cast, from the positions that may follow it. */
#ifndef POKEMON_SEARCH_BATTLE_EXPECTATION_H
#define POKEMON_SEARCH_BATTLE_EXPECTATION_H

#include "pokemon/search/battle/graph.h"

/* Keeps it, and adds those positions to the graph's stack of successors. */
Worth update_chance(Graph *graph, Position position);

#endif
