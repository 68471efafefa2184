/* The tests of rows that only a whole battle can answer. */
#ifndef POKEMON_RULES_SINGLES_ROW_TESTS_H
#define POKEMON_RULES_SINGLES_ROW_TESTS_H

#include "pokemon/rules/singles/simulator.h"

bool passes_in_battle(Referee *referee, Role role, const Test *test);

/* For a secondary effect of the present hit. Serene Grace doubles the chance. */
bool secondary_happens(Simulator *sim, unsigned percent);

#endif
