/* Telling a chance that is known within bounds. A printed bound is rounded outwards. */
#ifndef COMMANDS_POKEMON_BOUNDS_OUTPUT_H
#define COMMANDS_POKEMON_BOUNDS_OUTPUT_H

#include "commands/grid.h"
#include "core/json.h"
#include "pokemon/search/battle/worth.h"

/* "63.1%". Only what is sure is 0% or 100%. */
void print_share(Out *out, Share share);

/* "62.7% to 63.5%" */
void print_range(Out *out, Bounds bounds);

/* "63"; "~63" if the bounds are loose; "?" if they say little. */
void grid_chance(Grid *grid, Bounds bounds);

static inline bool bounds_are_loose(Bounds bounds) { return bounds.high - bounds.low > 2 * POINT; }

/* Such a cell has hardly been searched, so its estimate would mislead. */
static inline bool bounds_say_little(Bounds bounds) { return bounds.high - bounds.low > WHOLE / 2; }

void json_add_share(Json *json, const char *key, Share share);

/* The keys `win` and `bounds`, in an object that is open. */
void json_add_bounds_keys(Json *json, Bounds bounds);

#endif
