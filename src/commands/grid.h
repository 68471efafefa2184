/* A table, printed in aligned columns or as CSV. */
#ifndef COMMANDS_GRID_H
#define COMMANDS_GRID_H

#include "arbitro/run.h"
#include "core/out.h"

typedef enum { CELL_TEXT, CELL_NUMBER } CellKind; /* numbers line up on the right */

typedef struct Cell Cell;

/* Starts as all zeros, or with the out_draft of a translated answer. The first row is the heading.
 */
typedef struct {
    Out text;
    Cell *cells;
    size_t count, capacity;
} Grid;

/* Starts a cell, and returns where to write its text. Users' text may go in as it is. */
Out *grid_cell(Grid *grid, CellKind kind, Style style);
void grid_text(Grid *grid, const char *string);
void grid_integer(Grid *grid, int64_t value);

/* A cell of the heading, in the language of the grid's text. */
void grid_title(Grid *grid, CellKind kind, const char *english);

void grid_end_row(Grid *grid);

/* Both free the grid. In CSV a text cell never becomes a formula. */
void grid_print(Grid *grid, const arb_host *host, Out *out);
void grid_print_csv(Grid *grid, Out *out);

/* The columns that the text takes on the host's terminal. */
size_t text_columns(const arb_host *host, Text text);

#endif
