/* The simplex's basis, kept as a dense inverse: a program has few lines and many columns. */
#ifndef CORE_PROGRAM_BASIS_H
#define CORE_PROGRAM_BASIS_H

#include "core/program/program.h"
#include "core/random.h"

typedef struct {
    const Program *program;
    size_t lines;
    uint32_t *active; /* the columns that may still be picked */
    size_t active_count;

    uint32_t *basis; /* for each line, its variable */
    double *values;  /* and that variable's value */
    double *inverse; /* of the basis, lines by lines */
    double *prices;  /* for each line; after SIMPLEX_INFEASIBLE, the direction that shows it */
    double *largest; /* for each line, the largest use */
    double objective;

    uint8_t *places; /* for each variable */
    double *reduced; /* for each variable */
    double *slopes;  /* for each active column, in the pivot row */
    double *entering, *weights;
    uint32_t *wanted;
    double jitter;
} Simplex;

enum { PLACE_LEAST, PLACE_MOST, PLACE_BASIC };

#define LEAST_PIVOT 1e-8

static inline double magnitude(double value) { return value < 0 ? -value : value; }

static inline size_t set_line(const Program *program, const Column *column) {
    return program->row_count + column->set;
}

/* A little noise on the costs breaks the ties on which the method would stall. */
static inline double cost_of(const Simplex *simplex, uint32_t variable) {
    if (variable >= simplex->program->column_count) return 0;
    double noise = (double)(random_mix(variable + 1) & 0xFFFF) * simplex->jitter;
    return (double)simplex->program->columns[variable].cost + noise;
}

static inline double dot(const Program *program, const Column *column, const double *weights) {
    double sum = weights[set_line(program, column)];
    for (const Entry *entry = program->entries + column->first;
         entry < program->entries + column->end; entry++)
        sum += weights[entry->row] * (double)entry->amount;
    return sum;
}

/* Starts from each set's cheapest column. False when out of memory; free it either way. */
bool simplex_start(Simplex *simplex, const Program *program);
void simplex_free(Simplex *simplex);

/* Goes back to an earlier basis. Returns the nodes that this is worth. */
uint64_t simplex_restore(Simplex *simplex, const uint32_t *basis);

/* Writes the variable in terms of the basis, in `entering`. */
void basis_express(Simplex *simplex, uint32_t variable);

/* Puts the variable last expressed in the basis. Returns the lines that it had to change. */
size_t basis_exchange(Simplex *simplex, size_t leaving, uint32_t variable);

#endif
