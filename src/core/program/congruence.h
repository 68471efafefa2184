/* Multipliers for a cut modulo a prime, by Gaussian elimination.
 * Rounding takes the most from the limit, and nothing from as many variables as it
 * can: first those that the relaxed solution uses, and then those that would cost it least. So one
 * cut often removes all the relaxed solutions that cost the same. */
#ifndef CORE_PROGRAM_CONGRUENCE_H
#define CORE_PROGRAM_CONGRUENCE_H

#include "core/program/simplex.h"

enum { CONGRUENCE_LINE_LIMIT = 256 }; /* the work grows with the cube */

typedef struct {
    const Simplex *simplex;
    struct Rank *ranks; /* of the variables */
    size_t count;
    uint8_t *vectors;
} Congruences;

/* `times` holds the relaxed solution. False when out of memory; free it either way. */
bool congruences_start(Congruences *congruences, const Simplex *simplex, const double *times);
void congruences_free(Congruences *congruences);

/* Writes a numerator for each line. False if there are none, or the budget is spent. */
bool congruences_solve(Congruences *congruences, int prime, Quota *quota, uint8_t *numerators);

#endif
