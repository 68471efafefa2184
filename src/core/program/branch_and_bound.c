#include "core/program/branch_and_bound.h"

#include "core/list.h"
#include "core/program/branch.h"
#include "core/program/counters.h"
#include "core/program/cuts.h"
#include "core/program/duals.h"
#include "core/program/reduce.h"
#include "core/program/rounding.h"

#include <stdlib.h>

/* Most programs take fewer branches than cuts would cost. One that takes more starts again with
 * cuts, and with more branches each time. The last attempt has no limit. */
enum { FIRST_BRANCHES = 100, MORE_BRANCHES = 4, ATTEMPTS = 4 };
enum { PLAIN_ATTEMPTS = 2 }; /* before there are counters, which double the lines */

typedef struct {
    uint32_t index, least, most; /* of a column or a counter */
    bool is_counter;
} Change;

/* A branch whose other answer is still to be tried. */
typedef struct {
    Branch branch;
    double objective;
    int64_t bound;
    size_t changes, active_count;
} Fork;

typedef struct {
    Program *program;
    Quota *quota;
    Solution *solution;
    Simplex simplex;
    DualBound dual, root;
    Rounding rounding;
    int64_t unit;    /* which divides every cost */
    int64_t ceiling; /* in units: what a better solution may cost */
    int64_t bound;   /* of the present node */

    Pseudocost *history;
    Fork parent; /* of the present node */
    bool answer; /* to its question */

    Change *changes; /* to undo */
    Fork *forks;
    uint32_t *bases; /* one for each fork */
    size_t change_count, change_capacity, fork_count, fork_capacity, base_capacity;
    uint64_t branches; /* that this attempt may still take */
    bool complete, out_of_memory, out_of_nodes;
} Tree;

static bool note_change(Tree *tree, Change change) {
    Change *changes = list_reserve(tree->changes, &tree->change_capacity, tree->change_count + 1,
                                   sizeof *changes);
    tree->out_of_memory |= !changes;
    if (!changes) return false;
    tree->changes = changes;
    changes[tree->change_count++] = change;
    return true;
}

static void limit_column(Tree *tree, uint32_t index, uint32_t least, uint32_t most) {
    Column *column = &tree->program->columns[index];
    if (!note_change(tree, (Change){index, column->least, column->most})) return;
    column->least = least;
    column->most = most;
}

static void set_counter(Program *program, uint32_t row, uint32_t least, uint32_t most) {
    program->limits[row] = most;
    program->limits[row + 1] = -(int64_t)least;
}

static void limit_counter(Tree *tree, uint32_t row, uint32_t mark, bool reached) {
    const int64_t *limits = tree->program->limits + row;
    Change before = {row, (uint32_t)-limits[1], (uint32_t)limits[0], true};
    if (note_change(tree, before))
        set_counter(tree->program, row, reached ? mark : before.least,
                    reached ? before.most : mark - 1);
}

/* Those that go are kept just past the end, so that restoring the count brings them back. */
static void drop_fixed(Tree *tree) {
    uint32_t *active = tree->simplex.active;
    size_t kept = 0;
    for (size_t at = 0; at < tree->simplex.active_count; at++) {
        uint32_t index = active[at];
        if (tree->program->columns[index].most == 0) continue;
        active[at] = active[kept];
        active[kept++] = index;
    }
    tree->simplex.active_count = kept;
}

static void fix_by_reduced_cost(Tree *tree) {
    int64_t gap = dual_bound_gap(&tree->dual, tree->ceiling);
    for (size_t at = 0; at < tree->simplex.active_count; at++) {
        uint32_t index = tree->simplex.active[at];
        if (tree->dual.reduced_cost[index] > gap && tree->program->columns[index].least == 0)
            limit_column(tree, index, 0, 0);
    }
    drop_fixed(tree);
}

static void follow(Tree *tree, Fork fork, bool answer) {
    Branch branch = fork.branch;
    tree->parent = fork;
    tree->answer = answer;
    if (branch.kind == BRANCH_COUNT) {
        limit_counter(tree, branch.subject, (uint32_t)branch.amount, answer);
        return;
    }
    const Column *columns = tree->program->columns;
    if (branch.kind == BRANCH_TIMES) {
        const Column *column = &columns[branch.subject];
        uint32_t mark = (uint32_t)branch.amount;
        limit_column(tree, branch.subject, answer ? mark : column->least,
                     answer ? column->most : mark - 1);
    }
    for (size_t at = 0; branch.kind != BRANCH_TIMES && at < tree->simplex.active_count; at++) {
        uint32_t index = tree->simplex.active[at];
        if (columns[index].set == branch.subject && columns[index].least == 0 &&
            branch_holds(tree->program, branch, &columns[index]) != answer)
            limit_column(tree, index, 0, 0);
    }
    drop_fixed(tree);
}

/* Keeps the rounded solution if it is the best so far. */
static void try_rounding(Tree *tree) {
    int64_t cost;
    if (!rounding_solves(&tree->rounding, &tree->simplex, &cost) || cost > tree->ceiling) return;
    Solution *solution = tree->solution;
    rounding_write(&tree->rounding, &tree->simplex, solution->times);
    solution->found = true;
    solution->cost = cost * tree->unit;
    tree->ceiling = cost - 1;
}

/* Relaxes the present node. False when it can hold nothing better, or the budget is spent. */
static bool relax(Tree *tree) {
    SimplexEnd end = SIMPLEX_PASSED;
    for (double mark = (double)tree->ceiling + 0.1; end == SIMPLEX_PASSED; mark = SIMPLEX_NO_MARK) {
        end = simplex_run(&tree->simplex, mark, tree->quota);
        tree->out_of_nodes = end == SIMPLEX_OUT_OF_NODES ||
                             !quota_spend(tree->quota, 8 + tree->simplex.active_count / 2);
        if (tree->out_of_nodes) return false;
        if (end == SIMPLEX_INFEASIBLE && dual_bound_refutes(&tree->dual, &tree->simplex))
            return false;
        int64_t bound = dual_bound(&tree->dual, &tree->simplex);
        if (bound > tree->bound) tree->bound = bound;
        if (tree->bound > tree->ceiling) return false;
        if (mark == SIMPLEX_NO_MARK) break;
    }
    rounding_read(&tree->rounding, &tree->simplex);
    try_rounding(tree);
    return true;
}

static bool descend(Tree *tree) {
    Simplex *simplex = &tree->simplex;
    if (tree->bound > tree->ceiling) return false;
    fix_by_reduced_cost(tree);
    Branch branch = branch_choose(simplex, tree->history, tree->rounding.times);
    if (branch.kind == BRANCH_NONE) {
        try_rounding(tree);
        return false;
    }
    size_t depth = tree->fork_count, lines = simplex->lines;
    Fork *forks = list_reserve(tree->forks, &tree->fork_capacity, depth + 1, sizeof *forks);
    if (forks) tree->forks = forks;
    uint32_t *bases =
        list_reserve(tree->bases, &tree->base_capacity, (depth + 1) * lines, sizeof *bases);
    if (bases) tree->bases = bases;
    tree->out_of_memory |= !forks || !bases;
    if (tree->out_of_memory) return false;
    forks[tree->fork_count++] =
        (Fork){branch, simplex->objective, tree->bound, tree->change_count, simplex->active_count};
    memcpy(bases + depth * lines, simplex->basis, lines * sizeof *bases);
    follow(tree, forks[depth], branch.likely);
    return true;
}

static void undo_changes(Tree *tree, size_t kept) {
    while (tree->change_count > kept) {
        Change change = tree->changes[--tree->change_count];
        if (change.is_counter) {
            set_counter(tree->program, change.index, change.least, change.most);
        } else {
            tree->program->columns[change.index].least = change.least;
            tree->program->columns[change.index].most = change.most;
        }
    }
}

static bool backtrack(Tree *tree) {
    while (tree->fork_count > 0 && tree->forks[tree->fork_count - 1].bound > tree->ceiling)
        tree->fork_count--;
    if (tree->fork_count == 0) return false;
    Fork fork = tree->forks[--tree->fork_count];
    undo_changes(tree, fork.changes);
    Simplex *simplex = &tree->simplex;
    simplex->active_count = fork.active_count;
    tree->bound = fork.bound;
    uint64_t nodes = simplex_restore(simplex, tree->bases + tree->fork_count * simplex->lines);
    tree->out_of_nodes = !quota_spend(tree->quota, nodes);
    follow(tree, fork, !fork.branch.likely);
    return true;
}

/* Keeps the first node's prices, which hold for the whole program. */
static void keep_root(Tree *tree) {
    tree->root.scale = tree->dual.scale;
    tree->root.total = tree->dual.total;
    memcpy(tree->root.reduced_cost, tree->dual.reduced_cost,
           tree->program->column_count * sizeof(int64_t));
}

static void conclude(Tree *tree) {
    Solution *solution = tree->solution;
    solution->finished = !tree->out_of_nodes;
    int64_t bound = tree->ceiling + 1;
    if (!tree->complete && tree->bound < bound) bound = tree->bound;
    if (!tree->complete && tree->fork_count > 0 && tree->forks[0].bound < bound)
        bound = tree->forks[0].bound;
    if (bound != PROGRAM_NO_BOUND && bound * tree->unit > solution->bound)
        solution->bound = bound * tree->unit;
    int64_t gap = dual_bound_gap(&tree->root, tree->ceiling + 1);
    for (size_t at = 0; at < tree->program->column_count; at++)
        solution->excluded[at] = (solution->excluded[at] || tree->root.reduced_cost[at] > gap) &&
                                 solution->times[at] == 0;
}

static bool is_over(const Tree *tree) {
    const Solution *solution = tree->solution;
    return tree->complete || tree->out_of_memory || tree->out_of_nodes ||
           (solution->found && solution->cost <= solution->enough);
}

static void search(Tree *tree) {
    bool open = relax(tree);
    if (open) keep_root(tree);
    for (; !is_over(tree) && tree->branches > 0; tree->branches--) {
        tree->complete = !(open && descend(tree)) && !backtrack(tree);
        if (tree->complete) break;
        open = !tree->out_of_nodes && relax(tree);
        double rise = tree->simplex.objective - tree->parent.objective;
        branch_record(tree->program, tree->history, tree->parent.branch, tree->answer,
                      open ? rise : 1.5 * rise);
    }
    conclude(tree);
}

/* Searches from the root, and leaves all limits as they were. */
static void attempt(Tree *tree) {
    const Program *program = tree->program;
    tree->history = calloc(history_size(program), sizeof(Pseudocost));
    tree->out_of_memory = !tree->history || !rounding_start(&tree->rounding, program) ||
                          !simplex_start(&tree->simplex, program) ||
                          !dual_bound_start(&tree->dual, program) ||
                          !dual_bound_start(&tree->root, program);
    if (!tree->out_of_memory) search(tree);
    undo_changes(tree, 0);
    simplex_free(&tree->simplex);
    dual_bound_free(&tree->dual);
    dual_bound_free(&tree->root);
    rounding_free(&tree->rounding);
    free(tree->history);
    free(tree->changes);
    free(tree->forks);
    free(tree->bases);
}

static void drop_excluded(Program *program, const Solution *solution) {
    for (size_t at = 0; at < program->column_count; at++)
        if (solution->excluded[at] && program->columns[at].least == 0)
            program->columns[at].most = 0;
}

arb_status program_solve(Program *program, Quota *quota, Solution *solution, Refusal *error) {
    size_t columns = program->column_count + 1, lines = program->row_count + program->set_count;
    solution->bound = PROGRAM_NO_BOUND;
    if (program->out_of_memory) return REFUSE_MEMORY(error);
    if (lines > PROGRAM_ROW_LIMIT || !quota_spend(quota, columns / 2 + lines)) return ARB_OK;
    solution->times = calloc(columns, sizeof *solution->times);
    solution->excluded = calloc(columns, sizeof *solution->excluded);
    int64_t unit = program_reduce(program);
    if (!solution->times || !solution->excluded || unit == 0) return REFUSE_MEMORY(error);
    int64_t ceiling = divide_down(solution->ceiling, unit);
    for (uint64_t made = 1, branches = FIRST_BRANCHES;; made++, branches *= MORE_BRANCHES) {
        Tree tree = {.program = program,
                     .quota = quota,
                     .solution = solution,
                     .unit = unit,
                     .ceiling = ceiling,
                     .bound = PROGRAM_NO_BOUND,
                     .branches = made < ATTEMPTS ? branches : UINT64_MAX};
        attempt(&tree);
        if (is_over(&tree)) return tree.out_of_memory ? REFUSE_MEMORY(error) : ARB_OK;
        ceiling = tree.ceiling;
        drop_excluded(program, solution);
        if ((made == PLAIN_ATTEMPTS && !program_add_counters(program)) ||
            !program_cut(program, ceiling, quota))
            return REFUSE_MEMORY(error);
    }
}

void solution_free(Solution *solution) {
    free(solution->times);
    free(solution->excluded);
}
