/* Programs whose relaxations are weak: each set takes a few of the same items, or pays. */
#include "core/numbers.h"
#include "core/program/branch_and_bound.h"
#include "core/program/counters.h"
#include "core/program/cuts.h"
#include "core/random.h"
#include "support/check.h"
#include "support/trials.h"

#include <stdlib.h>

enum { NONE = 1 << 20, NODES = 100000000 };

/* The columns of a set are no item, and the ways to take `size` of them, but for `gaps` in four. */
static void add_set(Program *program, Random *random, uint32_t items, int size, uint32_t gaps) {
    program_add_set(program, 1 + (random_below(random, 4) == 0));
    program_add_column(program, 3 + random_below(random, 3), 0, 0, UINT32_MAX);
    for (uint32_t taken = 1; taken < 1U << items; taken++) {
        if (__builtin_popcount(taken) != size || random_below(random, 4) < gaps) continue;
        uint32_t cost = random_below(random, 3) == 0;
        program_add_column(program, cost, taken, 0, UINT32_MAX);
        if (cost == 0) program_mark_column(program);
        for (uint32_t item = 0; item < items; item++)
            program_add_entry(program, item, taken >> item & 1);
    }
}

static Program make_program(uint64_t seed, uint32_t items, size_t sets) {
    Random random = random_stream(seed, items);
    Program program = {0};
    program_clear(&program);
    for (uint32_t item = 0; item < items; item++) program_add_row(&program, 1);
    while (program.set_count < sets)
        add_set(&program, &random, items, seed % 4 ? 2 : 3, items < 11 ? 3 : 1);
    return program;
}

/* The twin: for each set of items, the least that the picks so far cost if they take just those. */
static int64_t least_cost(const Program *program) {
    size_t size = (size_t)1 << program->row_count;
    int64_t *costs = malloc(size * sizeof *costs), least = NONE;
    for (size_t used = 0; used < size; used++) costs[used] = used ? NONE : 0;
    for (uint32_t set = 0; set < program->set_count; set++) {
        for (size_t step = program->counts[set] * size; step-- > 0;) {
            size_t used = step % size;
            int64_t best = NONE;
            for (const Column *column = program->columns;
                 column < program->columns + program->column_count; column++)
                if (column->set == set && (column->tag & used) == column->tag)
                    best = least_of(best, costs[used ^ column->tag] + column->cost);
            costs[used] = best;
        }
    }
    for (size_t used = 0; used < size; used++) least = least_of(least, costs[used]);
    free(costs);
    return least;
}

static Solution solve(Program *program, uint64_t nodes) {
    Budget budget;
    budget_start(&budget, NULL, "testing", nodes);
    Solution solution = {.ceiling = NONE, .enough = PROGRAM_NO_BOUND};
    assert_int_equal(program_solve(program, &(Quota){&budget}, &solution, NULL), ARB_OK);
    return solution;
}

static void compare_costs(uint32_t items, size_t sets, uint64_t count) {
    uint64_t cut = 0, counted = 0;
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Program program = make_program(seed, items, sets),
                hurried = make_program(seed, items, sets);
        int64_t want = least_cost(&program);
        /* Programs that come to have counters by themselves are too large for the twin. */
        if (seed % 3 > 0) assert_true(program_add_counters(&program));
        Solution solution = solve(&program, NODES), quick = solve(&hurried, 3000U << seed % 6);
        assert_true(solution.found && solution.finished);
        assert_int_equal(solution.cost, want);
        assert_int_equal(solution.bound, want);
        assert_true(quick.bound <= want && (!quick.found || quick.cost >= want));
        cut += program.row_count > items + program.counter_end - program.first_counter;
        counted += program.counter_end > program.first_counter;
        solution_free(&solution);
        solution_free(&quick);
        program_free(&program);
        program_free(&hurried);
    }
    assert_true(counted > trials(count) / 4 && (items < 11 || cut > trials(count) / 4));
}

TEST(cuts_and_counters_change_no_cost) {
    compare_costs(11, 7, 12);
    compare_costs(7, 4, 500);
}

/* Tries every way to make the picks that are left, and holds each to all the rows. */
static void check_solutions(const Program *program, size_t first, uint32_t set, uint32_t left,
                            uint32_t used, int64_t *totals) {
    if (left == 0 && ++set == program->set_count) {
        for (size_t row = 0; row < program->row_count; row++)
            assert_true(totals[row] <= program->limits[row]);
        return;
    }
    if (left == 0) left = program->counts[set];
    for (size_t at = first; at < program->column_count; at++) {
        const Column *column = &program->columns[at];
        if (column->set != set || column->tag & used) continue;
        const Entry *end = program->entries + column->end;
        for (const Entry *entry = program->entries + column->first; entry < end; entry++)
            totals[entry->row] += entry->amount;
        check_solutions(program, at, set, left - 1, used | column->tag, totals);
        for (const Entry *entry = program->entries + column->first; entry < end; entry++)
            totals[entry->row] -= entry->amount;
    }
}

TEST(no_solution_breaks_a_cut) {
    uint64_t cuts = 0;
    for (uint64_t seed = 0; seed < trials(200); seed++) {
        Program program = make_program(seed, 7, 4);
        Budget budget;
        budget_start(&budget, NULL, "testing", NODES);
        assert_true(program_cut(&program, NONE, &(Quota){&budget}));
        int64_t totals[PROGRAM_ROW_LIMIT] = {0};
        check_solutions(&program, 0, 0, program.counts[0], 0, totals);
        cuts += program.row_count - 7;
        program_free(&program);
    }
    assert_true(cuts > trials(200));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(cuts_and_counters_change_no_cost),
                                       cmocka_unit_test(no_solution_breaks_a_cut)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
