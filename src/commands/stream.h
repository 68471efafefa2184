/* The `-` stream of a judge: a question a line, an answer a line. */
#ifndef COMMANDS_STREAM_H
#define COMMANDS_STREAM_H

#include "commands/files.h"
#include "commands/reply.h"

/* Prints one answer, or prints nothing and refuses. The line is clean and not empty. */
typedef arb_status LineJudge(Text line, void *state, Reply *reply, Refusal *error);

/* Whether the only operand is "-". */
bool stream_wanted(const Request *request);

/* Judges each line of standard input. Blank lines and # comments are skipped; with `hash_numbers`,
 * # before a digit starts no comment. A bad line gets an error line, and the rest go on. */
arb_status stream_answer(const Request *request, Reply *reply, LineJudge *judge, void *state,
                         bool hash_numbers, Refusal *error);

/* Questions read from a file, with the answers flushed before each wait for more. */
typedef struct {
    File file;
    Reply *reply;
    Lines *lines;
    arb_status status; /* of the first bad line */
} Stream;

arb_status stream_open(Stream *stream, const Request *request, const char *path, Reply *reply,
                       Refusal *error);

/* Notes a refusal that has been shown. */
void stream_refused(Stream *stream, arb_status status);

/* `ending` is the status that reading ended with. Returns the command's own. */
arb_status stream_close(Stream *stream, arb_status ending);

#endif
