/* Bounds on what an attack can come to, from what its creatures and the blockers declare that they
 * can do. */
#ifndef MAGIC_SEARCH_BLOCKS_BOUNDS_H
#define MAGIC_SEARCH_BLOCKS_BOUNDS_H

#include "magic/rules/declare/attack.h"
#include "magic/rules/fight/tally.h"

/* The set of the parts that could reach their lethal amount. */
unsigned attack_dangers(const Attack *attack, const Tally *lethal);

/* In each part, no more than any group of blockers comes to. */
Tally band_floor(const Attack *attack, const Band *band);

/* More than the size of any part of a tally, or of any count, even were every blocker to block
 * every attacker. */
double attack_reach(const Attack *attack);

/* Whether any of its blockers has one of these capabilities. */
bool blockers_can(const Attack *attack, Capabilities capabilities);

#endif
