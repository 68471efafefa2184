/* How many cases a property test tries. */
#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* The usual number, times $ARBITRO_TEST_EFFORT if that is set. It may be a fraction. */
static inline uint64_t trials(uint64_t usual) {
    const char *effort = getenv("ARBITRO_TEST_EFFORT");
    return effort ? (uint64_t)ceil((double)usual * strtod(effort, NULL)) : usual;
}

#endif
