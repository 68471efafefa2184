#include "core/program/congruence.h"

#include <stdlib.h>

#define UNUSED 1e-6

typedef struct Rank {
    double key;
    uint32_t variable;
} Rank;

/* The multipliers that meet the congruences so far: the first vector, plus any of the others. */
typedef struct {
    uint8_t *vectors;
    size_t count, lines;
    int prime;
    int remainders[CONGRUENCE_LINE_LIMIT + 1]; /* that each vector leaves, in the next congruence */
    uint64_t work;
} Space;

static int by_key(const void *a, const void *b) {
    const Rank *one = a, *other = b;
    if (one->key != other->key) return one->key < other->key ? -1 : 1;
    return one->variable < other->variable ? -1 : 1;
}

static Rank rank_of(const Simplex *simplex, uint32_t variable, double value) {
    double reduced = simplex->reduced[variable];
    return (Rank){value > UNUSED ? -value : reduced > 0 ? reduced : 0, variable};
}

bool congruences_start(Congruences *congruences, const Simplex *simplex, const double *times) {
    const Program *program = simplex->program;
    size_t count = simplex->active_count + program->row_count;
    Rank *ranks = malloc((count + 1) * sizeof *ranks);
    *congruences =
        (Congruences){simplex, ranks, count, malloc((simplex->lines + 1) * simplex->lines)};
    if (!ranks || !congruences->vectors) return false;
    Rank *slacks = ranks + simplex->active_count;
    for (size_t at = 0; at < simplex->active_count; at++)
        ranks[at] = rank_of(simplex, simplex->active[at], times[simplex->active[at]]);
    for (size_t row = 0; row < program->row_count; row++) {
        slacks[row] = rank_of(simplex, (uint32_t)(program->column_count + row), 0);
        slacks[row].key /= simplex->largest[row];
    }
    for (size_t line = 0; line < simplex->lines; line++) {
        size_t row = simplex->basis[line] - program->column_count;
        if (simplex->basis[line] >= program->column_count && row < program->row_count)
            slacks[row] = rank_of(simplex, simplex->basis[line],
                                  simplex->values[line] * simplex->largest[row]);
    }
    qsort(ranks, count, sizeof *ranks, by_key);
    return true;
}

void congruences_free(Congruences *congruences) {
    free(congruences->ranks);
    free(congruences->vectors);
}

static int modulo(int64_t value, int prime) { return (int)(value % prime + prime) % prime; }

static void add_term(Space *space, size_t line, int64_t amount) {
    int factor = modulo(amount, space->prime);
    for (size_t at = 0; at < space->count; at++)
        space->remainders[at] += factor * space->vectors[at * space->lines + line];
    space->work += space->count;
}

static void add_variable(Space *space, const Program *program, uint32_t variable) {
    if (variable >= program->column_count) {
        add_term(space, variable - program->column_count, 1);
        return;
    }
    const Column *column = &program->columns[variable];
    add_term(space, set_line(program, column), 1);
    for (const Entry *entry = program->entries + column->first;
         entry < program->entries + column->end; entry++)
        add_term(space, entry->row, entry->amount);
}

/* Keeps the multipliers under which the terms add up to 0. False, with no change, if none do. */
static bool eliminate(Space *space) {
    size_t pivot = space->count - 1, lines = space->lines;
    int prime = space->prime, *remainders = space->remainders;
    while (pivot > 0 && remainders[pivot] % prime == 0) pivot--;
    bool solvable = remainders[0] % prime == 0;
    for (size_t at = 0; at < pivot; at++) {
        int factor = 0;
        while ((remainders[at] + factor * remainders[pivot]) % prime != 0) factor++;
        uint8_t *vector = space->vectors + at * lines, *by = space->vectors + pivot * lines;
        for (size_t line = 0; factor > 0 && line < lines; line++)
            vector[line] = (uint8_t)((vector[line] + factor * by[line]) % prime);
        space->work += factor > 0 ? lines : 1;
    }
    memset(remainders, 0, space->count * sizeof *remainders);
    if (pivot == 0) return solvable;
    space->count--;
    memmove(space->vectors + pivot * lines, space->vectors + space->count * lines, lines);
    return true;
}

bool congruences_solve(Congruences *congruences, int prime, Quota *quota, uint8_t *numerators) {
    const Program *program = congruences->simplex->program;
    size_t lines = congruences->simplex->lines, rows = program->row_count;
    Space space = {
        memset(congruences->vectors, 0, (lines + 1) * lines), lines + 1, lines, prime, {1}};
    for (size_t line = 0; line < lines; line++) space.vectors[(line + 1) * lines + line] = 1;
    for (size_t line = 0; line < lines; line++)
        add_term(&space, line, line < rows ? program->limits[line] : program->counts[line - rows]);
    /* The first remainder began at 1, so the limits come to one short of a multiple. */
    if (!eliminate(&space)) return false;
    for (size_t at = 0; at < congruences->count && space.count > 1; at++) {
        add_variable(&space, program, congruences->ranks[at].variable);
        eliminate(&space);
    }
    memcpy(numerators, space.vectors, lines);
    return quota_spend(quota, 1 + space.work / 32);
}
