/* The simplex's basis, kept as a dense inverse: a board has few lines and many offers. */
#ifndef MAGIC_PROGRAM_BASIS_H
#define MAGIC_PROGRAM_BASIS_H

#include "core/random.h"
#include "magic/program/simplex.h"

#define LEAST_PIVOT 1e-8

static inline size_t family_line(const Program *program, const Offer *offer) {
    return program->row_count + offer->family;
}

/* A little noise on the costs breaks the ties on which the method would stall. */
static inline double cost_of(const Simplex *simplex, uint32_t variable) {
    if (variable >= simplex->program->offer_count) return 0;
    double noise = (double)(random_mix(variable + 1) & 0xFFFF) * simplex->jitter;
    return (double)simplex->program->offers[variable].cost + noise;
}

static inline double dot(const Program *program, const Offer *offer, const double *weights) {
    double sum = weights[family_line(program, offer)];
    for (const Use *use = program->uses + offer->first; use < program->uses + offer->end; use++)
        sum += weights[use->row] * (double)use->amount;
    return sum;
}

/* Writes the variable in terms of the basis, in `column`. */
void basis_express(Simplex *simplex, uint32_t variable);

/* Puts the variable last expressed in the basis. Returns the lines that it had to change. */
size_t basis_exchange(Simplex *simplex, size_t leaving, uint32_t variable);

#endif
