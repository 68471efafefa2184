#include "core/program/cuts.h"

#include "core/program/congruence.h"
#include "core/program/reduce.h"
#include "core/program/rounding.h"

enum { ROUNDS = 4 };

#define LEAST_DEPTH 0.05
#define AMOUNT_LIMIT 0x1p40 /* so that no sum of multiples overflows */

static const int primes[] = {2, 3, 5, 7};

/* Each line's multiplier is its numerator over the denominator. */
typedef struct {
    uint8_t numerators[CONGRUENCE_LINE_LIMIT];
    int64_t denominator;
} Cut;

static int64_t cut_amount(const Program *program, const Cut *cut, const Column *column) {
    int64_t sum = cut->numerators[set_line(program, column)];
    for (const Entry *entry = program->entries + column->first;
         entry < program->entries + column->end; entry++)
        sum += cut->numerators[entry->row] * entry->amount;
    return divide_down(sum, cut->denominator);
}

static int64_t cut_limit(const Program *program, const Cut *cut) {
    int64_t sum = 0;
    for (size_t row = 0; row < program->row_count; row++)
        sum += cut->numerators[row] * program->limits[row];
    for (size_t set = 0; set < program->set_count; set++)
        sum += cut->numerators[program->row_count + set] * (int64_t)program->counts[set];
    return divide_down(sum, cut->denominator);
}

static bool is_small(const Cut *cut, const Simplex *simplex) {
    const Program *program = simplex->program;
    for (size_t row = 0; row < program->row_count; row++)
        if (cut->numerators[row] > 0 &&
            simplex->largest[row] + magnitude((double)program->limits[row]) > AMOUNT_LIMIT)
            return false;
    return true;
}

/* How far the relaxed solution breaks it. */
static double depth_of(const Cut *cut, const Simplex *simplex, const double *times) {
    const Program *program = simplex->program;
    double depth = -(double)cut_limit(program, cut);
    for (size_t at = 0; at < simplex->active_count; at++) {
        uint32_t index = simplex->active[at];
        if (times[index] > 0)
            depth += times[index] * (double)cut_amount(program, cut, &program->columns[index]);
    }
    return depth;
}

/* Finds up to one for each prime. False when out of memory. */
static bool find_cuts(const Simplex *simplex, const double *times, Quota *quota, Cut *cuts,
                      size_t *count) {
    Congruences congruences;
    bool ready = congruences_start(&congruences, simplex, times);
    for (size_t at = 0; ready && at < COUNT_OF(primes); at++) {
        Cut *cut = &cuts[*count];
        cut->denominator = primes[at];
        *count += congruences_solve(&congruences, primes[at], quota, cut->numerators) &&
                  is_small(cut, simplex) && depth_of(cut, simplex, times) > LEAST_DEPTH;
    }
    congruences_free(&congruences);
    return ready;
}

typedef struct {
    const Program *program;
    const Cut *cuts;
} Cuts;

static int64_t amount_in(const void *data, size_t row, const Column *column) {
    const Cuts *cuts = data;
    return cut_amount(cuts->program, &cuts->cuts[row], column);
}

static bool add_cuts(Program *program, const Cut *cuts, size_t count) {
    int64_t limits[COUNT_OF(primes)];
    for (size_t at = 0; at < count; at++) limits[at] = cut_limit(program, &cuts[at]);
    return program_add_rows(program, (Rows){count, limits, amount_in, &(Cuts){program, cuts}});
}

static bool cut_once(Program *program, int64_t ceiling, Quota *quota, size_t *count) {
    Simplex simplex;
    Rounding rounding = {0};
    Cut cuts[COUNT_OF(primes)];
    bool ready = simplex_start(&simplex, program) && rounding_start(&rounding, program);
    *count = 0;
    if (ready && simplex_run(&simplex, (double)ceiling + 0.1, quota) == SIMPLEX_OPTIMAL &&
        quota_spend(quota, program->column_count + 2 * simplex.active_count)) {
        rounding_read(&rounding, &simplex);
        ready = find_cuts(&simplex, rounding.times, quota, cuts, count);
    }
    simplex_free(&simplex);
    rounding_free(&rounding);
    return ready && (*count == 0 || add_cuts(program, cuts, *count));
}

bool program_cut(Program *program, int64_t ceiling, Quota *quota) {
    size_t count = 1;
    for (int round = 0; round < ROUNDS && count > 0; round++) {
        if (program->row_count + program->set_count + COUNT_OF(primes) > CONGRUENCE_LINE_LIMIT)
            break;
        if (!cut_once(program, ceiling, quota, &count)) return false;
    }
    return true;
}
