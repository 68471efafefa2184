/* Asking the commands from a test, through a host that keeps everything in memory. */
#ifndef TESTS_ASK_H
#define TESTS_ASK_H

#include "arbitro/run.h"
#include "core/out.h"

enum { DESK_FILES = 16 };

typedef struct {
    char *path;
    Out bytes;
} DeskFile;

/* A host with files, two output channels and real threads. Tests may set more of its callbacks. */
typedef struct {
    arb_host host;
    DeskFile files[DESK_FILES];
    Out answers, messages;
    size_t read_size; /* the most that one read returns; 0 for no limit */
    arb_status status;
} Desk;

/* The data folder is "data". */
void desk_open(Desk *desk);
void desk_close(Desk *desk);

/* Makes or replaces a file; "-" is standard input. */
void desk_put(Desk *desk, const char *path, Text bytes);

/* A file's bytes; `at` is NULL when there is none. */
Text desk_get(const Desk *desk, const char *path);

/* Runs words as typed in a shell, without "arbitro". Returns the answer or, if there is none, the
 * messages, valid until the next question. */
const char *desk_ask(Desk *desk, const char *line);

/* For arb_search.parallel. */
arb_parallel_fn run_in_threads;

#endif
