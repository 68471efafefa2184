/* Exact bounds from rough prices. Charge for the rows at any prices of 0 or more, refund their
 * limits, and let each family pick freely: no solution costs less than that. */
#ifndef MAGIC_PROGRAM_PRICING_H
#define MAGIC_PROGRAM_PRICING_H

#include "magic/program/simplex.h"

typedef struct {
    int64_t *prices;  /* for each line */
    int64_t *surplus; /* for each active offer: what one more pick of it adds to the total */
    int64_t scale;    /* the unit of cost in those, and in the total; 0 when there is no bound */
    int64_t total;
    double largest_cost;
} Pricing;

/* False when out of memory; free it either way. */
bool pricing_start(Pricing *pricing, const Program *program);
void pricing_free(Pricing *pricing);

/* The least that a solution can cost within the offers' present limits, or PROGRAM_NO_BOUND. */
int64_t pricing_bound(Pricing *pricing, const Simplex *simplex);

/* After pricing_bound: the most surplus that a solution which costs up to `cost` can hold. */
int64_t pricing_allowance(const Pricing *pricing, int64_t cost);

/* Whether the simplex is right that there is no solution within those limits. */
bool pricing_refutes(Pricing *pricing, const Simplex *simplex);

#endif
