#include "core/program/basis.h"

#include <stdlib.h>

/* A row's slack is measured in its largest use, so that all values are of one size. */
void basis_express(Simplex *simplex, uint32_t variable) {
    const Program *program = simplex->program;
    for (size_t line = 0; line < simplex->lines; line++) {
        const double *row = simplex->inverse + line * simplex->lines;
        size_t slack = variable - program->column_count;
        simplex->entering[line] = variable < program->column_count
                                      ? dot(program, &program->columns[variable], row)
                                      : row[slack] * simplex->largest[slack];
    }
}

size_t basis_exchange(Simplex *simplex, size_t leaving, uint32_t variable) {
    size_t lines = simplex->lines, changed = 1;
    double *restrict pivot = simplex->inverse + leaving * lines,
                     by = 1 / simplex->entering[leaving];
    for (size_t at = 0; at < lines; at++) pivot[at] *= by;
    for (size_t line = 0; line < lines; line++) {
        double factor = simplex->entering[line], *restrict row = simplex->inverse + line * lines;
        if (line == leaving || magnitude(factor) < 1e-14) continue;
        for (size_t at = 0; at < lines; at++) row[at] -= factor * pivot[at];
        changed++;
    }
    simplex->places[simplex->basis[leaving]] = PLACE_LEAST;
    simplex->places[variable] = PLACE_BASIC;
    simplex->basis[leaving] = variable;
    return changed;
}

uint64_t simplex_restore(Simplex *simplex, const uint32_t *basis) {
    size_t lines = simplex->lines, columns = simplex->program->column_count, work = lines;
    memset(simplex->inverse, 0, lines * lines * sizeof(double));
    memset(simplex->wanted, 0, lines * sizeof *simplex->wanted);
    for (size_t line = 0; line < lines; line++) simplex->places[simplex->basis[line]] = PLACE_LEAST;
    for (size_t line = 0; line < lines; line++) {
        simplex->basis[line] = (uint32_t)(columns + line);
        simplex->places[columns + line] = PLACE_BASIC;
        simplex->inverse[line * lines + line] = 1 / simplex->largest[line];
        if (basis[line] >= columns) simplex->wanted[basis[line] - columns] = true;
    }
    for (size_t at = 0; at < lines; at++) {
        if (basis[at] >= columns) continue;
        basis_express(simplex, basis[at]);
        size_t best = lines;
        double most = LEAST_PIVOT;
        for (size_t line = 0; line < lines; line++) {
            if (simplex->wanted[line] || magnitude(simplex->entering[line]) <= most) continue;
            most = magnitude(simplex->entering[line]);
            best = line;
        }
        if (best == lines) continue;
        work += 8 + basis_exchange(simplex, best, basis[at]);
        simplex->wanted[best] = true;
    }
    return work * lines / 256;
}

static void take_cheapest(Simplex *simplex) {
    const Program *program = simplex->program;
    uint32_t *basis = simplex->active;
    for (size_t line = 0; line < simplex->lines; line++)
        basis[line] = simplex->basis[line] = (uint32_t)(program->column_count + line);
    for (uint32_t index = 0; index < program->column_count; index++) {
        uint32_t *best = &basis[set_line(program, &program->columns[index])];
        if (*best >= program->column_count || cost_of(simplex, index) < cost_of(simplex, *best))
            *best = index;
    }
    simplex_restore(simplex, basis);
}

bool simplex_start(Simplex *simplex, const Program *program) {
    size_t lines = program->row_count + program->set_count;
    size_t variables = program->column_count + lines + 1;
    *simplex = (Simplex){.program = program,
                         .lines = lines,
                         .active = malloc((variables + 2 * lines) * sizeof(uint32_t)),
                         .inverse = calloc((lines + 5) * lines + 2 * variables, sizeof(double)),
                         .places = calloc(variables, 1)};
    if (!simplex->active || !simplex->inverse || !simplex->places) return false;
    simplex->basis = simplex->active + variables;
    simplex->wanted = simplex->basis + lines;
    simplex->values = simplex->inverse + lines * lines;
    simplex->prices = simplex->values + lines;
    simplex->largest = simplex->prices + lines;
    simplex->entering = simplex->largest + lines;
    simplex->weights = simplex->entering + lines;
    simplex->reduced = simplex->weights + lines;
    simplex->slopes = simplex->reduced + variables;

    double picks = 1;
    for (size_t at = 0; at < program->set_count; at++) picks += program->counts[at];
    simplex->jitter = 1e-2 / 0xFFFF / picks;
    for (size_t line = 0; line < lines; line++) simplex->largest[line] = 1;
    for (const Entry *entry = program->entries; entry < program->entries + program->entry_count;
         entry++)
        if (magnitude((double)entry->amount) > simplex->largest[entry->row])
            simplex->largest[entry->row] = magnitude((double)entry->amount);
    take_cheapest(simplex);
    for (uint32_t index = 0; index < program->column_count; index++)
        if (program->columns[index].most > 0) simplex->active[simplex->active_count++] = index;
    return true;
}

void simplex_free(Simplex *simplex) {
    free(simplex->active);
    free(simplex->inverse);
    free(simplex->places);
}
