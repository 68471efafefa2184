/* A small integer program of one shape. Each set picks exactly `count` of its columns, with
 * repeats; the picks use up rows, each of which has a limit; and their total cost is to be least.
 *
 * A simplex in floating point only suggests prices for the rows. Every bound is then worked out
 * from those prices in integers, and every solution is checked in integers, so rounding can cost
 * time but never the answer. */
#ifndef CORE_PROGRAM_PROGRAM_H
#define CORE_PROGRAM_PROGRAM_H

#include "core/refusal.h"
#include "core/search.h"

enum { PROGRAM_ROW_LIMIT = 1200 }; /* rows and sets together */

#define PROGRAM_NO_BOUND (INT64_MIN / 4)

typedef struct {
    int64_t amount;
    uint32_t row;
} Entry;

typedef struct {
    int64_t cost;
    uint32_t set, tag;    /* the tag is the caller's */
    uint32_t first, end;  /* in Program.entries */
    uint32_t least, most; /* times that it may be picked */
    bool marked;
} Column;

/* Starts as all zeros, and keeps its memory from one program to the next. */
typedef struct {
    uint32_t *counts;
    int64_t *limits;
    Column *columns;
    Entry *entries;
    size_t set_count, row_count, column_count, entry_count;
    size_t set_capacity, row_capacity, column_capacity, entry_capacity;
    size_t first_counter, counter_end; /* the rows of counters.h */
    bool out_of_memory;                /* set by any of the calls that build it */
} Program;

/* Begins a program. */
void program_clear(Program *program);
void program_free(Program *program);

uint32_t program_add_row(Program *program, int64_t limit);

/* Columns belong to the latest set, and entries to the latest column. */
void program_add_set(Program *program, uint32_t count);
void program_add_column(Program *program, int64_t cost, uint32_t tag, uint32_t least,
                        uint32_t most);
void program_add_entry(Program *program, uint32_t row, int64_t amount);

/* Tells the search that much hangs on how many such columns a set picks. It changes no answer. */
void program_mark_column(Program *program);

/* Rows for a program that already has its columns. */
typedef struct {
    size_t count;
    const int64_t *limits;
    int64_t (*amount)(const void *data, size_t row, const Column *column);
    const void *data;
} Rows;

/* Columns that may not be picked lose their entries. False, with no change, when out of memory. */
bool program_add_rows(Program *program, Rows rows);

#endif
