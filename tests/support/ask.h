/* Asking the commands from a test, through a host that keeps everything in memory. */
#ifndef TESTS_ASK_H
#define TESTS_ASK_H

#include "arbitro/run.h"
#include "core/out.h"

enum { HARNESS_FILES = 16 };

typedef struct {
    char *path;
    Out bytes;
} HarnessFile;

/* A host with files, two output channels and real threads. Tests may set more of its callbacks. */
typedef struct {
    arb_host host;
    HarnessFile files[HARNESS_FILES];
    Out answers, messages;
    size_t read_size; /* the most that one read returns; 0 for no limit */
    arb_status status;
} Harness;

/* The data folder is "data". */
void harness_open(Harness *harness);
void harness_close(Harness *harness);

/* Makes or replaces a file; "-" is standard input. */
void harness_put(Harness *harness, const char *path, Text bytes);

/* A file's bytes; `at` is NULL when there is none. */
Text harness_get(const Harness *harness, const char *path);

/* Runs words as typed in a shell, without "arbitro". Returns the answer or, if there is none, the
 * messages, valid until the next question. */
const char *harness_ask(Harness *harness, const char *line);

/* For arb_search.parallel. */
arb_parallel_fn run_in_threads;

#endif
