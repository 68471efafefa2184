/* A small integer program of one shape. Each family picks exactly `count` of its offers, with
 * repeats; the picks use up rows, each of which has a limit; and their total cost is to be least.
 *
 * A simplex in floating point only suggests prices for the rows. Every bound is then worked out
 * from those prices in integers, and every solution is checked in integers, so rounding can cost
 * time but never the answer. */
#ifndef MAGIC_PROGRAM_PROGRAM_H
#define MAGIC_PROGRAM_PROGRAM_H

#include "core/error.h"
#include "core/search.h"

enum { PROGRAM_ROW_LIMIT = 1200 }; /* rows and families together */

#define PROGRAM_NO_BOUND (INT64_MIN / 4)

typedef struct {
    int64_t amount;
    uint32_t row;
} Use;

typedef struct {
    int64_t cost;
    uint32_t family, tag; /* the tag is the caller's */
    uint32_t first, end;  /* in Program.uses */
    uint32_t least, most; /* times that it may be picked */
} Offer;

/* Starts as all zeros, and keeps its memory from one program to the next. */
typedef struct {
    uint32_t *counts;
    int64_t *limits;
    Offer *offers;
    Use *uses;
    size_t family_count, row_count, offer_count, use_count;
    size_t family_capacity, row_capacity, offer_capacity, use_capacity;
    bool out_of_memory; /* set by any of the calls that build it */
} Program;

/* Begins a program. */
void program_clear(Program *program);
void program_free(Program *program);

uint32_t program_add_row(Program *program, int64_t limit);

/* Offers belong to the latest family, and uses to the latest offer. */
void program_add_family(Program *program, uint32_t count);
void program_add_offer(Program *program, int64_t cost, uint32_t tag, uint32_t least, uint32_t most);
void program_add_use(Program *program, uint32_t row, int64_t amount);

typedef struct {
    int64_t ceiling; /* look only for costs up to this */
    int64_t enough;  /* and stop at the first that is no more than this */

    bool found;
    bool finished; /* the budget did not run out */
    int64_t cost;
    int64_t bound;   /* no solution costs less */
    uint32_t *times; /* for each offer, in the solution */
    bool *hopeless;  /* for each offer: it is in no solution that costs as little */
} Solution;

/* Set `ceiling` and `enough`, and the rest to zeros. Free the solution whether this succeeds or
 * not. The program is used up. */
arb_status program_solve(Program *program, Quota *quota, Solution *solution, arb_error *error);
void solution_free(Solution *solution);

/* Prices under which a solution costs at least `total`, plus for each pick what its cost and uses
 * come to beyond those of its family's cheapest offer. All are in units of 1 / `scale`, which is 0
 * if none are known. */
typedef struct {
    int64_t *rows;
    int64_t scale, total;
} Tariff;

/* Free `rows` whether this succeeds or not. */
arb_status program_price(const Program *program, Quota *quota, Tariff *tariff, arb_error *error);

/* The most that the picks of a solution which costs up to `cost` can add to the total. */
int64_t tariff_room(const Tariff *tariff, int64_t cost);

#endif
