/* Running another program to its end. Where a function here returns an int, that is 0 or the errno
 * of what failed. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "core/out.h"

enum { READ_END, WRITE_END, CLOSED = -1 };

/* No program inherits the ends, and neither takes the number of a closed standard stream. They
 * start as CLOSED, and the caller closes them either way. */
int open_pipe(int ends[2]);
void close_end(int *end);

/* Set the first four members, and zero the rest. */
typedef struct Program {
    const char *const *words; /* the first is looked for in PATH; then NULL */
    const char *input;        /* the path of its standard input */

    /* Called several times a second, if it is set. False ends the program, with ECANCELED. */
    bool (*watch)(const struct Program *program);
    void *data;

    Out printed; /* on both outputs; the caller frees it */
    bool succeeded;
} Program;

/* ENOENT when there is no such program. A signal that ends the tool ends it too. */
int program_run(Program *program);

#endif
