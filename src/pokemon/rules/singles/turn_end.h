/* The end of a turn, in Showdown's order. A future move strikes between its two parts. */
#ifndef POKEMON_RULES_SINGLES_TURN_END_H
#define POKEMON_RULES_SINGLES_TURN_END_H

#include "pokemon/rules/singles/simulator.h"

void play_weather(Simulator *sim);
void play_residuals(Simulator *sim);

/* Gives a timer to whatever has come on the field. `role` brought it. */
void time_field(Simulator *sim, Role role);

#endif
