/* What all three games share: the version, errors, and the settings of a search.
 *
 * The library has no mutable globals, so any function may be called from many threads at once.
 * It never prints or exits. Text is UTF-8. Zero every struct that you fill in, so that a field
 * added by a later release takes its default. */
#ifndef ARBITRO_CORE_H
#define ARBITRO_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A Windows DLL is built with a list of its exports, so one header serves it and the archive. */
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define ARB_API __attribute__((visibility("default")))
#else
#define ARB_API
#endif

#define ARB_VERSION "1.0.0"

/* The version of the library that is linked, which may be later than ARB_VERSION. */
ARB_API const char *arb_version(void);

typedef enum arb_status {
    ARB_OK,
    ARB_SYNTAX,  /* the text cannot be read */
    ARB_UNKNOWN, /* no such name or value */
    ARB_ILLEGAL, /* against the game's rules */
    ARB_LIMIT,   /* past a documented limit, or out of memory */
    ARB_IO,      /* a file or stream failed */
    ARB_USAGE    /* no such command or option, or the wrong operands */
} arb_status;

/* "syntax", "unknown" and so on: the `kind` of a JSON refusal. */
ARB_API const char *arb_status_name(arb_status status);

enum { ARB_MESSAGE_SIZE = 400 };

/* Why a call was refused. Every function that takes one accepts NULL. */
typedef struct arb_error {
    arb_status status;
    char message[ARB_MESSAGE_SIZE]; /* the cause and the place: one line, safe to print */
} arb_error;

/* Calls work(data, w) for each w below `workers`, at once if it can, and returns when all have.
 * Worker 0 runs on the calling thread. Running them one after another is also correct. */
typedef void arb_parallel_fn(void *context, unsigned workers, void (*work)(void *data, unsigned w),
                             void *data);

/* Hears, on the calling thread, how far a long job is; `total` is 0 when it is not known.
 * Returning false stops the job. A stopped search gives its best answer so far, unproven. */
typedef bool arb_progress_fn(void *context, const char *job, uint64_t done, uint64_t total);

/* How a search may run. NULL, or all zeros, means one thread and the default budget. */
typedef struct arb_search {
    uint64_t budget; /* in nodes; 0 for the search's own default */
    uint64_t seed;
    unsigned threads; /* used only with `parallel` */
    arb_parallel_fn *parallel;
    arb_progress_fn *progress;
    void *context; /* handed to both callbacks */
} arb_search;

#ifdef __cplusplus
}
#endif
#endif
