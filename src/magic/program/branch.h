/* How to split a program whose relaxed solution is not whole. */
#ifndef MAGIC_PROGRAM_BRANCH_H
#define MAGIC_PROGRAM_BRANCH_H

#include "magic/program/simplex.h"

typedef enum {
    BRANCH_NONE,  /* every offer is fixed */
    BRANCH_ROW,   /* does the family's one pick use the row? */
    BRANCH_COST,  /* does it cost at least the amount? */
    BRANCH_TIMES, /* is the offer picked at least that many times? */
} BranchKind;

typedef struct {
    BranchKind kind;
    uint32_t subject; /* a family, or an offer */
    int64_t amount;   /* a row, a cost, or times */
    bool likely;      /* the answer to try first */
} Branch;

/* `times` holds the relaxed solution, for each active offer. */
Branch branch_choose(const Simplex *simplex, const double *times);

/* For BRANCH_ROW and BRANCH_COST: the answer, were this offer of the family its pick. */
bool branch_holds(const Program *program, Branch branch, const Offer *offer);

#endif
