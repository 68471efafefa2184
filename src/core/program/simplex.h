/* The program without its demand for whole numbers, by the dual simplex method. Its lines are the
 * program's rows and then its sets; its variables are the columns and then a slack for each
 * line. Nothing here need be exact. */
#ifndef CORE_PROGRAM_SIMPLEX_H
#define CORE_PROGRAM_SIMPLEX_H

#include "core/program/basis.h"

#define SIMPLEX_NO_MARK 1e300

typedef enum {
    SIMPLEX_OPTIMAL,
    SIMPLEX_PASSED, /* the objective has passed the mark */
    SIMPLEX_INFEASIBLE,
    SIMPLEX_STUCK,
    SIMPLEX_OUT_OF_NODES
} SimplexEnd;

/* Whether the column's `most` says more than its set's count does. */
static inline bool column_capped(const Program *program, const Column *column) {
    return column->most < program->counts[column->set];
}

/* Goes on from the present basis, under the columns' present limits. */
SimplexEnd simplex_run(Simplex *simplex, double mark, Quota *quota);

#endif
