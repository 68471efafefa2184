/* Best play with every card known: the referee plays one trick, and the tablebase has the rest. */
#ifndef BRISCOLA_SEARCH_SOLVER_SOLVE_H
#define BRISCOLA_SEARCH_SOLVER_SOLVE_H

#include "briscola/model/table.h"
#include "core/refusal.h"

/* Refuses all but an unfinished two-player game in which the turn-up can no longer be exchanged. */
arb_status briscola_solve(const Table *game, const arb_search *search,
                          arb_briscola_solution *solution, Refusal *error);

#endif
