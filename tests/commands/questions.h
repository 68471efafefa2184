/* tests/commands/questions.txt: a few quick questions for each command, to be asked under strain.
 */
#ifndef TESTS_QUESTIONS_H
#define TESTS_QUESTIONS_H

#include "support/ask.h"

/* Calls `take` with each question as it is written, with --explain, and with --explain --json. */
void each_question(void (*take)(const char *question, void *state), void *state);

/* A desk that holds the sample files of examples/. */
void desk_open_with_samples(Desk *desk);

#endif
