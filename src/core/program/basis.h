/* The simplex's basis, kept as a dense inverse: a program has few lines and many columns. */
#ifndef CORE_PROGRAM_BASIS_H
#define CORE_PROGRAM_BASIS_H

#include "core/program/simplex.h"
#include "core/random.h"

#define LEAST_PIVOT 1e-8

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

/* Writes the variable in terms of the basis, in `entering`. */
void basis_express(Simplex *simplex, uint32_t variable);

/* Puts the variable last expressed in the basis. Returns the lines that it had to change. */
size_t basis_exchange(Simplex *simplex, size_t leaving, uint32_t variable);

#endif
