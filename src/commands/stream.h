/* The `-` stream of a judge: a question a line, an answer a line. */
#ifndef COMMANDS_STREAM_H
#define COMMANDS_STREAM_H

#include "commands/reply.h"
#include "commands/request.h"

/* Prints one answer, or prints nothing and refuses. The line is clean and not empty. */
typedef arb_status LineJudge(Text line, void *state, Reply *reply, arb_error *error);

/* Whether the only operand is "-". */
bool stream_wanted(const Request *request);

/* Judges each line of standard input. Blank lines and # comments are skipped; with `hash_numbers`,
 * # before a digit starts no comment. A bad line gets an error line, and the rest go on. */
arb_status stream_answer(const Request *request, Reply *reply, LineJudge *judge, void *state,
                         bool hash_numbers, arb_error *error);

#endif
