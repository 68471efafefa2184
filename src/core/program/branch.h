/* How to split a program whose relaxed solution is not whole. */
#ifndef CORE_PROGRAM_BRANCH_H
#define CORE_PROGRAM_BRANCH_H

#include "core/program/simplex.h"

typedef enum {
    BRANCH_NONE,  /* every column is fixed */
    BRANCH_ROW,   /* does the set's one pick use the row? */
    BRANCH_COST,  /* does it cost at least the amount? */
    BRANCH_COUNT, /* does the counter come to at least the amount? */
    BRANCH_TIMES, /* is the column picked at least that many times? */
} BranchKind;

typedef struct {
    BranchKind kind;
    uint32_t subject; /* a set, a counter's first row, or a column */
    int64_t amount;   /* a row, a cost, or times */
    bool likely;      /* the answer to try first */
    double shares[2]; /* of the relaxed solution that says no, and yes */
} Branch;

/* What each answer has added to the relaxed cost so far, for each unit that it overturned. */
typedef struct {
    float sums[2], counts[2];
} Pseudocost;

/* A history has this many records, and starts as all zeros. */
static inline size_t history_size(const Program *program) {
    return program->set_count * (program->row_count + 1) + 1;
}

void branch_record(const Program *program, Pseudocost *history, Branch branch, bool answer,
                   double rise);

/* `times` holds the relaxed solution, for each active column. */
Branch branch_choose(const Simplex *simplex, const Pseudocost *history, const double *times);

/* For BRANCH_ROW and BRANCH_COST: the answer, were this column of the set its pick. */
bool branch_holds(const Program *program, Branch branch, const Column *column);

#endif
