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
