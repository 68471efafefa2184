/* Exact bounds from rough prices. Charge for the rows at any prices of 0 or more, refund their
 * limits, and let each set pick freely: no solution costs less than that. */
#ifndef CORE_PROGRAM_DUALS_H
#define CORE_PROGRAM_DUALS_H

#include "core/program/simplex.h"

typedef struct {
    int64_t *prices;       /* for each line */
    int64_t *reduced_cost; /* for each active column: what one more pick of it adds to the total */
    int64_t scale; /* the unit of cost in those, and in the total; 0 when there is no bound */
    int64_t total;
    double largest_cost;
} DualBound;

/* False when out of memory; free it either way. */
bool dual_bound_start(DualBound *dual, const Program *program);
void dual_bound_free(DualBound *dual);

/* The least that a solution can cost within the columns' present limits, or PROGRAM_NO_BOUND. */
int64_t dual_bound(DualBound *dual, const Simplex *simplex);

/* After dual_bound: the most reduced cost that a solution which costs up to `cost` can hold. */
int64_t dual_bound_gap(const DualBound *dual, int64_t cost);

/* Whether the simplex is right that there is no solution within those limits. */
bool dual_bound_refutes(DualBound *dual, const Simplex *simplex);

/* A price of 0 or more for each row, and `scale` for a unit of cost. If that is 0 they suggest that
 * there is no solution. */
typedef struct {
    int64_t *rows;
    int64_t scale;
} Duals;

/* Those of the relaxed program; or, if the simplex fails, all 0 with a scale of 1. Free `rows`
 * whether this succeeds or not. */
arb_status program_price(const Program *program, Quota *quota, Duals *duals, Refusal *error);

#endif
