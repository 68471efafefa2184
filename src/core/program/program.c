#include "core/program/program.h"

#include "core/list.h"

#include <stdlib.h>

/* The list with room for one more; or as it was, once memory has run out. */
static void *grow(Program *program, void *items, size_t *capacity, size_t count, size_t size) {
    if (count < *capacity) return items;
    void *moved = list_reserve(items, capacity, count + 1, size);
    program->out_of_memory |= !moved;
    return moved ? moved : items;
}

void program_clear(Program *program) {
    program->set_count = program->row_count = program->column_count = program->entry_count = 0;
    program->first_counter = program->counter_end = 0;
    program->columns =
        grow(program, program->columns, &program->column_capacity, 0, sizeof(Column));
    program->entries = grow(program, program->entries, &program->entry_capacity, 0, sizeof(Entry));
}

void program_free(Program *program) {
    free(program->counts);
    free(program->limits);
    free(program->columns);
    free(program->entries);
}

uint32_t program_add_row(Program *program, int64_t limit) {
    program->limits =
        grow(program, program->limits, &program->row_capacity, program->row_count, sizeof limit);
    if (program->out_of_memory) return 0;
    program->limits[program->row_count] = limit;
    return (uint32_t)program->row_count++;
}

void program_add_set(Program *program, uint32_t count) {
    program->counts =
        grow(program, program->counts, &program->set_capacity, program->set_count, sizeof count);
    if (!program->out_of_memory) program->counts[program->set_count++] = count;
}

void program_add_column(Program *program, int64_t cost, uint32_t tag, uint32_t least,
                        uint32_t most) {
    program->columns = grow(program, program->columns, &program->column_capacity,
                            program->column_count, sizeof(Column));
    if (program->out_of_memory) return;
    uint32_t set = (uint32_t)program->set_count - 1, entries = (uint32_t)program->entry_count;
    if (most > program->counts[set]) most = program->counts[set];
    program->columns[program->column_count++] =
        (Column){cost, set, tag, entries, entries, least, most};
}

void program_add_entry(Program *program, uint32_t row, int64_t amount) {
    if (amount == 0) return;
    program->entries = grow(program, program->entries, &program->entry_capacity,
                            program->entry_count, sizeof(Entry));
    if (program->out_of_memory) return;
    program->entries[program->entry_count++] = (Entry){amount, row};
    program->columns[program->column_count - 1].end++;
}

void program_mark_column(Program *program) {
    if (!program->out_of_memory) program->columns[program->column_count - 1].marked = true;
}

static void copy_column(Program *copy, const Program *program, const Column *column, Rows rows) {
    program_add_column(copy, column->cost, column->tag, column->least, column->most);
    if (column->marked) program_mark_column(copy);
    if (column->most == 0) return;
    for (const Entry *entry = program->entries + column->first;
         entry < program->entries + column->end; entry++)
        program_add_entry(copy, entry->row, entry->amount);
    for (size_t at = 0; at < rows.count; at++)
        program_add_entry(copy, (uint32_t)(program->row_count + at),
                          rows.amount(rows.data, at, column));
}

bool program_add_rows(Program *program, Rows rows) {
    Program copy = {0};
    program_clear(&copy);
    copy.first_counter = program->first_counter;
    copy.counter_end = program->counter_end;
    for (size_t row = 0; row < program->row_count; row++)
        program_add_row(&copy, program->limits[row]);
    for (size_t row = 0; row < rows.count; row++) program_add_row(&copy, rows.limits[row]);
    for (size_t set = 0, at = 0; set < program->set_count; set++) {
        program_add_set(&copy, program->counts[set]);
        for (; at < program->column_count && program->columns[at].set == set; at++)
            copy_column(&copy, program, &program->columns[at], rows);
    }
    bool done = !copy.out_of_memory;
    program_free(done ? program : &copy);
    if (done) *program = copy;
    return done;
}
