/* Whether a move gets as far as its target. */
#ifndef POKEMON_RULES_SINGLES_REACH_H
#define POKEMON_RULES_SINGLES_REACH_H

#include "pokemon/rules/singles/simulator.h"

typedef enum {
    REACHES,
    IS_STOPPED, /* by an immunity, or it misses */
    IS_GUARDED, /* by Protect or the like, which does not count as failing */
    IS_REFLECTED,
} Reach;

/* Of a move that is aimed at the other Pokémon. */
Reach reach_of_move(Simulator *sim);

/* Its user's rows at a hook, or its target's. Whether one of them has stopped it. */
bool is_blocked_at(Simulator *sim, Role holder, Hook hook);

/* Does what a move's rows say at HOOK_GUARD, for the Pokémon that it guards. */
void run_guard(Simulator *sim, Role role, Id move);

bool makes_contact(const Simulator *sim);
bool meets_substitute(Simulator *sim);

#endif
