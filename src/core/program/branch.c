#include "core/program/branch.h"

#define WHOLE 1e-6
#define NEARLY_WHOLE 1e-3

bool branch_holds(const Program *program, Branch branch, const Column *column) {
    if (branch.kind == BRANCH_COST) return column->cost >= branch.amount;
    for (const Entry *entry = program->entries + column->first;
         entry < program->entries + column->end; entry++)
        if (entry->row == branch.amount) return true;
    return false;
}

/* The first record is of all questions together. */
static size_t record_at(const Program *program, Branch branch) {
    size_t question = branch.kind == BRANCH_COST ? program->row_count : (size_t)branch.amount;
    return 1 + branch.subject * (program->row_count + 1) + question;
}

void branch_record(const Program *program, Pseudocost *history, Branch branch, bool answer,
                   double rise) {
    if (branch.kind != BRANCH_ROW && branch.kind != BRANCH_COST) return;
    Pseudocost *records[] = {history, history + record_at(program, branch)};
    for (size_t at = 0; at < COUNT_OF(records); at++) {
        records[at]->sums[answer] +=
            (float)((rise > 0 ? rise : 0) / (branch.shares[!answer] + 0.05));
        records[at]->counts[answer]++;
    }
}

typedef struct {
    const Pseudocost *history;
    const Simplex *simplex;
    Branch best;
    double merit;
} Ballot;

static const Column *basic_column(const Simplex *simplex, size_t line) {
    const Program *program = simplex->program;
    if (simplex->basis[line] >= program->column_count || simplex->values[line] < WHOLE) return NULL;
    const Column *column = &program->columns[simplex->basis[line]];
    return column->least < column->most ? column : NULL;
}

/* A question is good when the relaxed solution is evenly split on it, and much hangs on it. */
static void weigh(Ballot *ballot, Branch branch, double stake) {
    const Simplex *simplex = ballot->simplex;
    double yes = 0, no = 0;
    for (size_t line = 0; line < simplex->lines; line++) {
        const Column *column = basic_column(simplex, line);
        if (column && column->set == branch.subject)
            *(branch_holds(simplex->program, branch, column) ? &yes : &no) += simplex->values[line];
    }
    const Pseudocost *all = ballot->history, *own = all + record_at(simplex->program, branch);
    double merit = yes * no;
    for (size_t answer = 0; answer < 2; answer++) {
        double usual = (all->sums[answer] + 1) / (all->counts[answer] + 1) * stake;
        merit *= 0.01 * usual + (own->sums[answer] + usual) / (own->counts[answer] + 1);
    }
    if (merit <= ballot->merit) return;
    ballot->merit = merit;
    ballot->best = branch;
    ballot->best.shares[false] = no;
    ballot->best.shares[true] = yes;
    ballot->best.likely = yes >= no;
}

static void weigh_column(Ballot *ballot, const Column *column) {
    const Simplex *simplex = ballot->simplex;
    const Program *program = simplex->program;
    weigh(ballot, (Branch){BRANCH_COST, column->set, column->cost}, 2);
    for (const Entry *entry = program->entries + column->first;
         entry < program->entries + column->end; entry++)
        weigh(ballot, (Branch){BRANCH_ROW, column->set, entry->row}, 1);
}

/* The column furthest from a whole number of picks or, if the simplex has gone wrong and none is,
 * the one picked most that is not yet fixed. */
static Branch choose_times(const Simplex *simplex, const double *times) {
    Branch best = {BRANCH_NONE};
    double merit = -1;
    for (size_t at = 0; at < simplex->active_count; at++) {
        uint32_t index = simplex->active[at];
        const Column *column = &simplex->program->columns[index];
        if (column->least == column->most) continue;
        double value = times[index] > column->least ? times[index] : column->least;
        if (value > column->most) value = column->most;
        double part = value - (uint32_t)value, doubt = part * (1 - part);
        bool whole = doubt < WHOLE;
        double worth = whole ? (value - column->least) / (column->most + 1) : 1 + doubt;
        if (worth <= merit) continue;
        merit = worth;
        uint32_t mark = whole ? (uint32_t)(value + 0.5) : (uint32_t)value + 1;
        best = (Branch){BRANCH_TIMES, index, mark > column->least ? mark : column->least + 1, true};
    }
    return best;
}

/* The counter that is furthest from a whole number. Any that is not whole has a slack in the basis.
 */
static Branch choose_count(const Simplex *simplex) {
    const Program *program = simplex->program;
    Branch best = {BRANCH_NONE};
    double merit = NEARLY_WHOLE;
    for (size_t line = 0; line < simplex->lines; line++) {
        size_t variable = simplex->basis[line], row = variable - program->column_count;
        if (variable < program->column_count || row < program->first_counter ||
            row >= program->counter_end || (row - program->first_counter) % 2)
            continue;
        double most = (double)program->limits[row], value = most - simplex->values[line];
        if (!(value < most && value > (double)-program->limits[row + 1])) continue;
        double part = value - (double)(int64_t)value;
        if (part * (1 - part) <= merit) continue;
        merit = part * (1 - part);
        best = (Branch){BRANCH_COUNT, (uint32_t)row, (int64_t)value + 1, part >= 0.5};
    }
    return best;
}

Branch branch_choose(const Simplex *simplex, const Pseudocost *history, const double *times) {
    Branch count = choose_count(simplex);
    if (count.kind != BRANCH_NONE) return count;
    Ballot ballot = {history, simplex, {BRANCH_NONE}, 0};
    for (size_t line = 0; line < simplex->lines; line++) {
        const Column *column = basic_column(simplex, line);
        if (column && simplex->values[line] < 1 - WHOLE &&
            simplex->program->counts[column->set] == 1)
            weigh_column(&ballot, column);
    }
    return ballot.best.kind != BRANCH_NONE ? ballot.best : choose_times(simplex, times);
}
