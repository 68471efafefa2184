/* Rolled damage, as it comes off a Pokémon's HP. */
#ifndef POKEMON_RULES_SINGLES_HARM_H
#define POKEMON_RULES_SINGLES_HARM_H

#include "pokemon/rules/singles/simulator.h"

/* Casts the die for a roll. Those above `most` count as that. */
int roll_damage(Simulator *sim, Role role, const Rolls *rolls, int most);

/* From a hit, or from confusion. If `needs_amount`, returns the HP that a survivor has lost. Else
 * the damage may be left owed, and then nothing may look at that HP before the step ends. */
int take_rolled_damage(Simulator *sim, Role role, const Rolls *rolls, bool needs_amount);

#endif
