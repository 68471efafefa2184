/* tests/commands/questions.txt: a few quick questions for each command, for the tests to ask. */
#ifndef TESTS_QUESTIONS_H
#define TESTS_QUESTIONS_H

#include "support/ask.h"

/* Calls `take` with each question as it is written, with --explain, and with --explain --json. */
void each_question(void (*take)(const char *question, void *state), void *state);

/* A harness that holds the sample files of examples/. */
void harness_open_with_samples(Harness *harness);

#endif
