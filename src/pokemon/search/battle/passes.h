/* The passes of one search. The first looks a few turns ahead, with wide bands of HP. Each later
 * one looks further or has narrower bands, whichever left more in doubt, and starts from the bounds
 * of the one before. */
#ifndef POKEMON_SEARCH_BATTLE_PASSES_H
#define POKEMON_SEARCH_BATTLE_PASSES_H

#include "pokemon/search/battle/graph.h"

/* No pass looks further, so what is undecided by then stays between the bounds. */
enum { MOST_TURNS_AHEAD = 120 };

typedef struct {
    const OneOnOne *question;
    Graph graph;
    Steps steps[2];  /* the graph's, and the earlier ones */
    Findings doubts; /* of the steps that have been closed */
} Passes;

/* False when out of memory. They are to be closed either way. */
bool passes_open(Passes *passes, const OneOnOne *question, Budget *budget, size_t byte_limit);
void passes_close(Passes *passes);

Position entry_position(const Passes *passes);

/* Works on a position at which dice are cast, until its bounds are within `goal`, or this pass can
 * do little more for it, or the graph may not go on. `worth` has what was known before. */
void narrow(Passes *passes, Position position, Share goal, Worth *worth);

/* Begins the next, going by what is in doubt of these. False if this was the last. */
bool next_pass(Passes *passes, const Worth *worths, size_t count);

/* What has come into play that is not modelled. */
Findings passes_doubts(const Passes *passes);

#endif
