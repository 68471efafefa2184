/* Collects the tests' answers, for tests/schema/check.mjs to hold to the schema. */
#ifndef TESTS_WITNESS_H
#define TESTS_WITNESS_H

#include "arbitro/run.h"

/* arb_run, and no more unless the environment's ANSWER_LOG names a folder. Then the question is
 * also asked as JSON, with and without --explain, on the same input, saving and showing nothing.
 * Each JSON answer becomes a file there: a line {"words":[...]}, and then what was printed. */
arb_status witness_run(const char *const *words, const arb_host *host);

#endif
