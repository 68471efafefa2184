#include "core/program/counters.h"

enum { LINE_LIMIT = 240 }; /* past this the simplex would lose more than the search gains */

static int64_t amount_in(const void *data, size_t row, const Column *column) {
    const uint32_t *sets = data;
    if (!column->marked || column->set != sets[row / 2]) return 0;
    return row % 2 ? -1 : 1;
}

bool program_add_counters(Program *program) {
    if (program->row_count + 3 * program->set_count > LINE_LIMIT) return true;
    uint32_t sets[LINE_LIMIT / 3];
    int64_t limits[LINE_LIMIT];
    bool has[LINE_LIMIT / 3][2] = {{false}};
    for (const Column *column = program->columns; column < program->columns + program->column_count;
         column++)
        has[column->set][column->marked] |= column->most > 0;
    size_t first = program->row_count, count = 0;
    for (uint32_t set = 0; set < program->set_count; set++) {
        if (!has[set][false] || !has[set][true]) continue;
        sets[count / 2] = set;
        limits[count++] = program->counts[set];
        limits[count++] = 0;
    }
    if (!program_add_rows(program, (Rows){count, limits, amount_in, sets})) return false;
    program->first_counter = first;
    program->counter_end = first + count;
    return true;
}
