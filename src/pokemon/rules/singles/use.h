/* A Pokémon's move, from its turn to act to the end. Each leaves the phase that comes next. */
#ifndef POKEMON_RULES_SINGLES_USE_H
#define POKEMON_RULES_SINGLES_USE_H

#include "pokemon/rules/singles/simulator.h"

/* The side acts on its choice. */
void begin_move(Simulator *sim, Side side);

/* The side's Future Sight or Doom Desire strikes. */
void begin_future_move(Simulator *sim, Side side);

void play_hit(Simulator *sim);
void play_after_hit(Simulator *sim);

#endif
