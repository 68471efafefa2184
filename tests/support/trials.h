/* How many cases a property test tries. */
#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include <stdint.h>
#include <stdlib.h>

/* The usual number, times $ARBITRO_TEST_EFFORT if that is set. */
static inline uint64_t trials(uint64_t usual) {
    const char *effort = getenv("ARBITRO_TEST_EFFORT");
    return effort ? usual * strtoull(effort, NULL, 10) : usual;
}

#endif
