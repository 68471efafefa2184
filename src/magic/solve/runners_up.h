/* The next-best blocks. */
#ifndef MAGIC_SOLVE_RUNNERS_UP_H
#define MAGIC_SOLVE_RUNNERS_UP_H

#include "magic/solve/advice.h"
#include "magic/solve/defence.h"

/* After defence_solve, adds up to `wanted` more choices that survive, in order of score. They
 * differ by more than a swap of equal creatures, and in none could an attacker's blockers do as
 * well with one of them left out. Clears `proven` if the budget runs out. */
arb_status runners_up_find(Defence *defence, size_t wanted, Advice *advice, arb_error *error);

#endif
