#include "cli/threads.h"

#include "core/search.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

enum { STACK_BYTES = 2 << 20 }; /* some C libraries' default is too small for a search */

typedef struct {
    void (*work)(void *data, unsigned worker);
    void *data;
    pthread_t thread;
    unsigned number;
} Worker;

static void *start(void *data) {
    const Worker *worker = data;
    worker->work(worker->data, worker->number);
    return NULL;
}

/* A worker that gets no thread runs on the caller's, after worker 0. */
void threads_run(void *context, unsigned workers, void (*work)(void *data, unsigned w),
                 void *data) {
    (void)context;
    Worker threads[THREAD_LIMIT];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    unsigned started = 1;
    for (; started < workers && started < THREAD_LIMIT; started++) {
        Worker *worker = &threads[started];
        *worker = (Worker){.work = work, .data = data, .number = started};
        if (pthread_create(&worker->thread, &attributes, start, worker) != 0) break;
    }
    pthread_attr_destroy(&attributes);
    work(data, 0);
    for (unsigned w = started; w < workers; w++) work(data, w);
    for (unsigned w = 1; w < started; w++) pthread_join(threads[w].thread, NULL);
}

static long count_cores(void) {
#ifdef CPU_COUNT /* Linux, where taskset or a container may allow only some of them */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN /* in POSIX since 2024 */
    return sysconf(_SC_NPROCESSORS_ONLN);
#else
    return 1;
#endif
}

unsigned threads_available(void) {
    long cores = count_cores();
    return cores < 1 ? 1 : cores > THREAD_LIMIT ? THREAD_LIMIT : (unsigned)cores;
}
