#include "magic/program/program.h"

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
    program->family_count = program->row_count = program->offer_count = program->use_count = 0;
    program->offers = grow(program, program->offers, &program->offer_capacity, 0, sizeof(Offer));
    program->uses = grow(program, program->uses, &program->use_capacity, 0, sizeof(Use));
}

void program_free(Program *program) {
    free(program->counts);
    free(program->limits);
    free(program->offers);
    free(program->uses);
}

uint32_t program_add_row(Program *program, int64_t limit) {
    program->limits =
        grow(program, program->limits, &program->row_capacity, program->row_count, sizeof limit);
    if (program->out_of_memory) return 0;
    program->limits[program->row_count] = limit;
    return (uint32_t)program->row_count++;
}

void program_add_family(Program *program, uint32_t count) {
    program->counts = grow(program, program->counts, &program->family_capacity,
                           program->family_count, sizeof count);
    if (!program->out_of_memory) program->counts[program->family_count++] = count;
}

void program_add_offer(Program *program, int64_t cost, uint32_t tag, uint32_t least,
                       uint32_t most) {
    program->offers = grow(program, program->offers, &program->offer_capacity, program->offer_count,
                           sizeof(Offer));
    if (program->out_of_memory) return;
    uint32_t family = (uint32_t)program->family_count - 1, uses = (uint32_t)program->use_count;
    if (most > program->counts[family]) most = program->counts[family];
    program->offers[program->offer_count++] = (Offer){cost, family, tag, uses, uses, least, most};
}

void program_add_use(Program *program, uint32_t row, int64_t amount) {
    if (amount == 0) return;
    program->uses =
        grow(program, program->uses, &program->use_capacity, program->use_count, sizeof(Use));
    if (program->out_of_memory) return;
    program->uses[program->use_count++] = (Use){amount, row};
    program->offers[program->offer_count - 1].end++;
}

void solution_free(Solution *solution) {
    free(solution->times);
    free(solution->hopeless);
}
