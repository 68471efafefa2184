/* Starting and ending volatiles, and counting the turns of those whose length is hidden. */
#ifndef POKEMON_RULES_SINGLES_VOLATILES_H
#define POKEMON_RULES_SINGLES_VOLATILES_H

#include "pokemon/rules/singles/simulator.h"

/* `value` is its turns, or else 1. False if it has that already, or something keeps it off. */
bool start_volatile(Simulator *sim, Role role, Volatile what, int value);
bool stop_volatile(Simulator *sim, Role role, Volatile what);

/* Whether something that lasts from `least` to `most` turns, each as likely, ends as its count of
 * them goes from `before` to `after`. */
bool runs_out(Simulator *sim, DieKind kind, Role role, int least, int most, int before, int after);

/* The turn of a rampage that was under way is over. `goes_on` is whether it hit. */
void count_rampage_turn(Simulator *sim, Role role, bool goes_on);

/* Clears what depends on something that has ended, so that equal moments have equal bytes. */
void drop_stale_volatiles(Simulator *sim, Role role);

#endif
