#include "cli/interrupt.h"

#include "core/text.h"

#include <poll.h>
#include <stdatomic.h>

static const int ENDINGS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

static atomic_flag held = ATOMIC_FLAG_INIT; /* a handler may not take a mutex */
static Undo *undos;

static void take_turn(void) {
    while (atomic_flag_test_and_set(&held)) poll(NULL, 0, 1);
}

/* It keeps its turn, so that no other thread starts anything more. */
static void undo_and_end(int number) {
    take_turn();
    for (const Undo *undo = undos; undo; undo = undo->next) undo->run(undo->data);
    signal(number, SIG_DFL);
    sigset_t ending;
    sigemptyset(&ending);
    sigaddset(&ending, number);
    pthread_sigmask(SIG_UNBLOCK, &ending, NULL);
    raise(number);
}

/* A signal that is ignored, as under nohup, stays so. */
static void catch_endings(void) {
    struct sigaction ours = {.sa_handler = undo_and_end}, theirs;
    sigfillset(&ours.sa_mask);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (sigaction(ENDINGS[i], NULL, &theirs) == 0 && theirs.sa_handler == SIG_DFL)
            sigaction(ENDINGS[i], &ours, NULL);
}

void interrupt_hold(sigset_t *mask) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, mask);
    take_turn();
    catch_endings();
}

void interrupt_allow(const sigset_t *mask) {
    atomic_flag_clear(&held);
    pthread_sigmask(SIG_SETMASK, mask, NULL);
}

void interrupt_add(Undo *undo) {
    undo->next = undos;
    undos = undo;
}

void interrupt_remove(const Undo *undo) {
    Undo **link = &undos;
    while (*link != undo) link = &(*link)->next;
    *link = undo->next;
}
