/* Small sums on whole numbers. */
#ifndef CORE_NUMBERS_H
#define CORE_NUMBERS_H

#include <stdint.h>

static inline int64_t least_of(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t most_of(int64_t a, int64_t b) { return a > b ? a : b; }

#endif
