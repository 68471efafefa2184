#include "core/program/rounding.h"

#include <stdlib.h>

bool rounding_start(Rounding *rounding, const Program *program) {
    *rounding = (Rounding){calloc(program->column_count + 1, sizeof(double)),
                           calloc(program->row_count + program->set_count + 1, sizeof(int64_t))};
    return rounding->times && rounding->totals;
}

void rounding_free(Rounding *rounding) {
    free(rounding->times);
    free(rounding->totals);
}

void rounding_read(Rounding *rounding, const Simplex *simplex) {
    for (size_t at = 0; at < simplex->active_count; at++) {
        uint32_t index = simplex->active[at];
        const Column *column = &simplex->program->columns[index];
        rounding->times[index] =
            simplex->places[index] == PLACE_MOST ? column->most : column->least;
    }
    for (size_t line = 0; line < simplex->lines; line++)
        if (simplex->basis[line] < simplex->program->column_count)
            rounding->times[simplex->basis[line]] = simplex->values[line];
}

static uint32_t rounded_times(const Rounding *rounding, const Program *program, uint32_t index) {
    const Column *column = &program->columns[index];
    double times = rounding->times[index];
    if (!(times > column->least)) return column->least;
    return times < column->most ? (uint32_t)(times + 0.5) : column->most;
}

bool rounding_solves(Rounding *rounding, const Simplex *simplex, int64_t *cost) {
    const Program *program = simplex->program;
    int64_t *totals = rounding->totals, *picks = totals + program->row_count;
    *cost = 0;
    memset(totals, 0, simplex->lines * sizeof *totals);
    for (size_t at = 0; at < simplex->active_count; at++) {
        const Column *column = &program->columns[simplex->active[at]];
        uint32_t times = rounded_times(rounding, program, simplex->active[at]);
        if (times == 0) continue;
        if ((picks[column->set] += times) > program->counts[column->set]) return false;
        *cost += column->cost * times;
        for (const Entry *entry = program->entries + column->first;
             entry < program->entries + column->end; entry++)
            totals[entry->row] += entry->amount * times;
    }
    for (size_t row = 0; row < program->row_count; row++)
        if (totals[row] > program->limits[row]) return false;
    for (size_t set = 0; set < program->set_count; set++)
        if (picks[set] != program->counts[set]) return false;
    return true;
}

void rounding_write(const Rounding *rounding, const Simplex *simplex, uint32_t *times) {
    const Program *program = simplex->program;
    memset(times, 0, program->column_count * sizeof *times);
    for (size_t at = 0; at < simplex->active_count; at++)
        times[simplex->active[at]] = rounded_times(rounding, program, simplex->active[at]);
}
