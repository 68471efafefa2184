/* From the simplex's relaxed solution to a whole one, which is checked in integers. */
#ifndef CORE_PROGRAM_ROUNDING_H
#define CORE_PROGRAM_ROUNDING_H

#include "core/program/simplex.h"

typedef struct {
    double *times;   /* the relaxed solution, for each active column */
    int64_t *totals; /* for each line */
} Rounding;

/* False when out of memory; free it either way. */
bool rounding_start(Rounding *rounding, const Program *program);
void rounding_free(Rounding *rounding);

void rounding_read(Rounding *rounding, const Simplex *simplex);

/* Whether the rounded times are a solution. If so, sets *cost. */
bool rounding_solves(Rounding *rounding, const Simplex *simplex, int64_t *cost);

/* Writes the rounded times, for every column. */
void rounding_write(const Rounding *rounding, const Simplex *simplex, uint32_t *times);

#endif
