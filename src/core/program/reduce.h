/* Making a program's numbers small before it is searched. */
#ifndef CORE_PROGRAM_REDUCE_H
#define CORE_PROGRAM_REDUCE_H

#include "core/program/program.h"

static inline int64_t divide_down(int64_t value, int64_t by) {
    return value / by - (value % by < 0);
}

/* Divides the costs, and each row, by what they have in common. That rounds the limits inwards.
 * Returns the unit of cost, or 0 when out of memory. */
int64_t program_reduce(Program *program);

#endif
