/* Bounds on what an attack can come to, from what its creatures and the blockers declare that they
 * can do. */
#ifndef MAGIC_SEARCH_BLOCKS_BOUNDS_H
#define MAGIC_SEARCH_BLOCKS_BOUNDS_H

#include "magic/search/blocks/groups.h"

/* The set of the parts that could reach their lethal amount. */
unsigned attack_dangers(const Attack *attack, const Tally *lethal);

/* A made-up group that uses no blocker and is, in every way, at least as good as any real one. */
Group band_relaxation(const Attack *attack, const Band *band);

/* Whether any of its blockers has one of these capabilities. */
bool blockers_can(const Attack *attack, Capabilities capabilities);

#endif
