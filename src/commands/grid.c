#include "commands/grid.h"

#include "core/list.h"
#include "core/unicode.h"

#include <stdlib.h>

enum { COLUMN_GAP = 2 };

struct Cell {
    size_t start; /* in the grid's text; it runs to the next cell's start */
    CellKind kind;
    Style style;
    bool ends_row;
};

Out *grid_cell(Grid *grid, CellKind kind, Style style) {
    Cell *cells = list_reserve(grid->cells, &grid->capacity, grid->count + 1, sizeof *cells);
    if (cells) {
        grid->cells = cells;
        cells[grid->count++] = (Cell){grid->text.size, kind, style, false};
    } else {
        grid->text.status = ARB_LIMIT;
    }
    return &grid->text;
}

void grid_text(Grid *grid, const char *string) {
    out_string(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), string);
}

void grid_integer(Grid *grid, int64_t value) {
    out_integer(grid_cell(grid, CELL_NUMBER, STYLE_PLAIN), value);
}

void grid_title(Grid *grid, CellKind kind, const char *english) {
    out_string(grid_cell(grid, kind, STYLE_PLAIN), translated(grid->text.language, english));
}

void grid_end_row(Grid *grid) {
    if (grid->count > 0) grid->cells[grid->count - 1].ends_row = true;
}

static Text cell_text(const Grid *grid, size_t index) {
    Text all = out_contents(&grid->text);
    const char *end = index + 1 < grid->count ? all.at + grid->cells[index + 1].start : all.end;
    return (Text){all.at + grid->cells[index].start, end};
}

static void grid_finish(Grid *grid, Out *out) {
    out_free_draft(&grid->text, out);
    free(grid->cells);
    *grid = (Grid){0};
}

size_t text_columns(const arb_host *host, Text text) {
    size_t columns = 0;
    while (!text_empty(text)) {
        char escape[ESCAPE_SIZE];
        for (Text shown = scan_shown(&text, escape); !text_empty(shown);) {
            uint32_t c = scan_character(&shown);
            int width = c >= 0x80 && host->character_width ? host->character_width(c) : 1;
            columns += width > 0 ? (size_t)width : 0;
        }
    }
    return columns;
}

typedef struct {
    size_t width;
    bool has_numbers; /* then its heading stands on the right too */
} Column;

static void measure_columns(const Grid *grid, const arb_host *host, Column *columns) {
    Column *column = columns;
    for (size_t i = 0; i < grid->count; i++) {
        size_t width = text_columns(host, cell_text(grid, i));
        if (width > column->width) column->width = width;
        column->has_numbers |= grid->cells[i].kind == CELL_NUMBER;
        column = grid->cells[i].ends_row ? columns : column + 1;
    }
}

static void print_styled(Out *out, Text text, Style style) {
    if (style != STYLE_PLAIN) out_style(out, style);
    out_untrusted(out, text);
    if (style != STYLE_PLAIN) out_style(out, STYLE_PLAIN);
}

/* Spaces are owed until there is text to put after them, so that no line ends in any. */
static void print_rows(const Grid *grid, const arb_host *host, const Column *columns, Out *out) {
    size_t owed = 0, place = 0;
    bool heading = true;
    for (size_t i = 0; i < grid->count; i++) {
        const Column *column = &columns[place++];
        const Cell *cell = &grid->cells[i];
        Text text = cell_text(grid, i);
        size_t spare = column->width - text_columns(host, text);
        bool right = heading ? column->has_numbers : cell->kind == CELL_NUMBER;
        if (right) owed += spare;
        if (!text_empty(text)) {
            out_repeat(out, " ", owed);
            print_styled(out, text,
                         heading && cell->style == STYLE_PLAIN ? STYLE_BOLD : cell->style);
            owed = 0;
        }
        owed += COLUMN_GAP + (right ? 0 : spare);
        if (!cell->ends_row) continue;
        out_char(out, '\n');
        owed = place = 0;
        heading = false;
    }
}

void grid_print(Grid *grid, const arb_host *host, Out *out) {
    grid_end_row(grid);
    Column *columns = calloc(grid->count + 1, sizeof *columns);
    if (!columns) grid->text.status = ARB_LIMIT;
    if (columns && grid->text.status == ARB_OK) {
        measure_columns(grid, host, columns);
        print_rows(grid, host, columns, out);
    }
    free(columns);
    grid_finish(grid, out);
}

/* A spreadsheet takes a cell that starts with one of these as a formula, even in quotes. */
static bool starts_formula(Text text) {
    scan_spaces(&text);
    return scan_peek(&text) && strchr("=+-@", *text.at);
}

static bool needs_quotes(Text text) {
    for (const char *at = text.at; at < text.end; at++) {
        if (*at == ',' || *at == ';' || *at == '"') return true;
    }
    return false;
}

static void print_csv_cell(Out *out, Text text, CellKind kind) {
    bool quoted = needs_quotes(text);
    if (quoted) out_char(out, '"');
    if (kind == CELL_TEXT && starts_formula(text)) out_char(out, '\'');
    while (!text_empty(text)) {
        if (*text.at == '"') out_char(out, '"');
        char escape[ESCAPE_SIZE];
        Text shown = scan_shown(&text, escape);
        out_bytes(out, shown.at, text_size(shown));
    }
    if (quoted) out_char(out, '"');
}

void grid_print_csv(Grid *grid, Out *out) {
    grid_end_row(grid);
    for (size_t i = 0; i < grid->count && grid->text.status == ARB_OK; i++) {
        print_csv_cell(out, cell_text(grid, i), grid->cells[i].kind);
        out_char(out, grid->cells[i].ends_row ? '\n' : ',');
    }
    grid_finish(grid, out);
}
