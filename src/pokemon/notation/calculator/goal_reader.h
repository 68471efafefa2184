/* Reading a goal: "252 Atk Garchomp Earthquake", "Outrage vs. 0 HP / 4 Def Latios" or "252+ Spe
 * Garchomp". One with a move may end in "twice" or "in 3 hits". */
#ifndef POKEMON_NOTATION_CALCULATOR_GOAL_READER_H
#define POKEMON_NOTATION_CALCULATOR_GOAL_READER_H

#include "pokemon/model/goal.h"
#include "pokemon/notation/calculator/sketch.h"
#include "pokemon/notation/calculator/standing.h"

/* `own` is the Pokémon whose EVs are sought, and the standing's first side is its own. */
arb_status goal_read(const Dex *dex, GoalKind kind, Text text, const Participant *own,
                     const Standing *standing, Goal *goal, Warnings *warnings, Refusal *error);

#endif
