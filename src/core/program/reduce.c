#include "core/program/reduce.h"

#include <stdlib.h>

static int64_t common_divisor(int64_t a, int64_t b) {
    while (b != 0 && a != 1) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a < 0 ? -a : a;
}

int64_t program_reduce(Program *program) {
    Column *columns = program->columns;
    int64_t *units = calloc(program->row_count + 1, sizeof *units), unit = 0;
    if (!units) return 0;
    for (size_t at = 0; at < program->column_count; at++)
        unit = common_divisor(unit, columns[at].cost);
    for (size_t at = 0; unit > 1 && at < program->column_count; at++) columns[at].cost /= unit;
    for (Entry *entry = program->entries; entry < program->entries + program->entry_count; entry++)
        units[entry->row] = common_divisor(units[entry->row], entry->amount);
    for (Entry *entry = program->entries; entry < program->entries + program->entry_count; entry++)
        if (units[entry->row] > 1) entry->amount /= units[entry->row];
    for (size_t row = 0; row < program->row_count; row++)
        if (units[row] > 1) program->limits[row] = divide_down(program->limits[row], units[row]);
    free(units);
    return unit > 1 ? unit : 1;
}
