/* What must be undone if a signal such as Ctrl-C ends the tool. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <signal.h>

typedef struct Undo {
    void (*run)(void *data); /* from a signal handler */
    void *data;
    struct Undo *next;
} Undo;

/* Between these two the tool is not ended, and no other thread is between them. `mask` keeps the
 * thread's signal mask. */
void interrupt_hold(sigset_t *mask);
void interrupt_allow(const sigset_t *mask);

/* Only while it is held. An Undo stays where it is until it is removed. */
void interrupt_add(Undo *undo);
void interrupt_remove(const Undo *undo);

#endif
