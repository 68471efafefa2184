/* Solving a program: branch and bound, depth first. */
#ifndef CORE_PROGRAM_BRANCH_AND_BOUND_H
#define CORE_PROGRAM_BRANCH_AND_BOUND_H

#include "core/program/program.h"
#include "core/refusal.h"
#include "core/search.h"

typedef struct {
    int64_t ceiling; /* look only for costs up to this */
    int64_t enough;  /* and stop at the first that is no more than this */

    bool found;
    bool finished; /* the budget did not run out */
    int64_t cost;
    int64_t bound;   /* no solution costs less */
    uint32_t *times; /* for each column, in the solution */
    bool *excluded;  /* for each column: it is in no solution that costs as little */
} Solution;

/* Set `ceiling` and `enough`, and the rest to zeros. Free the solution whether this succeeds or
 * not. The program is used up. */
arb_status program_solve(Program *program, Quota *quota, Solution *solution, Refusal *error);
void solution_free(Solution *solution);

#endif
