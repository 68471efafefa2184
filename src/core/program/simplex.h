/* The program without its demand for whole numbers, by the dual simplex method. Its lines are the
 * program's rows and then its sets; its variables are the columns and then a slack for each
 * line. Nothing here need be exact. */
#ifndef CORE_PROGRAM_SIMPLEX_H
#define CORE_PROGRAM_SIMPLEX_H

#include "core/program/program.h"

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

#define SIMPLEX_NO_MARK 1e300

typedef enum {
    SIMPLEX_OPTIMAL,
    SIMPLEX_PASSED, /* the objective has passed the mark */
    SIMPLEX_INFEASIBLE,
    SIMPLEX_STUCK,
    SIMPLEX_OUT_OF_NODES
} SimplexEnd;

static inline double magnitude(double value) { return value < 0 ? -value : value; }

/* Whether the column's `most` says more than its set's count does. */
static inline bool column_capped(const Program *program, const Column *column) {
    return column->most < program->counts[column->set];
}

/* Starts from each set's cheapest column. False when out of memory; free it either way. */
bool simplex_start(Simplex *simplex, const Program *program);
void simplex_free(Simplex *simplex);

/* Goes back to an earlier basis. Returns the nodes that this is worth. */
uint64_t simplex_restore(Simplex *simplex, const uint32_t *basis);

/* Goes on from the present basis, under the columns' present limits. */
SimplexEnd simplex_run(Simplex *simplex, double mark, Quota *quota);

#endif
