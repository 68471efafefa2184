/* The hits of an attack that has reached its target. */
#ifndef POKEMON_RULES_SINGLES_HITS_H
#define POKEMON_RULES_SINGLES_HITS_H

#include "pokemon/rules/singles/simulator.h"

void count_hits(Simulator *sim);

/* As far as its damage. False if it misses, as a later hit of some moves can. */
bool land_hit(Simulator *sim);

/* All that follows from that, after which `hits_left` says whether there are more. */
void finish_hit(Simulator *sim);

/* After the last: recoil, and the target's answers. */
void finish_hits(Simulator *sim);

#endif
