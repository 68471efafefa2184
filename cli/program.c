#include "cli/program.h"

#include "cli/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { WATCH_MS = 100, PRINTED_LIMIT = 1 << 20 };

int open_pipe(int ends[2]) {
    int made[2], failure = 0;
    if (pipe(made) != 0) return errno;
    for (int end = READ_END; end <= WRITE_END; end++) {
        ends[end] = fcntl(made[end], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        if (ends[end] == CLOSED) failure = errno;
        close(made[end]);
    }
    return failure;
}

void close_end(int *end) {
    if (*end != CLOSED) close(*end);
    *end = CLOSED;
}

typedef struct {
    pid_t process;
    int output[2];
    Undo undo;
} Child;

static void kill_child(void *child) { kill(((Child *)child)->process, SIGKILL); }

static int spawn(const Program *program, const sigset_t *mask, Child *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, mask);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    int failure =
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, program->input, O_RDONLY, 0);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO && !failure; stream++)
        failure = posix_spawn_file_actions_adddup2(&actions, child->output[WRITE_END], stream);
    if (!failure)
        failure = posix_spawnp(&child->process, program->words[0], &actions, &attributes,
                               (char *const *)program->words, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static int start(const Program *program, Child *child) {
    sigset_t mask;
    interrupt_hold(&mask);
    int failure = open_pipe(child->output);
    if (!failure) failure = spawn(program, &mask, child);
    if (!failure) interrupt_add(&child->undo);
    interrupt_allow(&mask);
    close_end(&child->output[WRITE_END]);
    return failure;
}

static int collect(Program *program, int output) {
    while (!program->watch || program->watch(program)) {
        if (poll(&(struct pollfd){output, POLLIN, 0}, 1, WATCH_MS) <= 0) continue;
        char bytes[4096];
        ssize_t got = read(output, bytes, sizeof bytes);
        if (got == 0) return 0;
        if (got < 0 && errno != EINTR) return errno;
        if (got > 0) out_bytes(&program->printed, bytes, (size_t)got);
        if (program->printed.status != ARB_OK) return ENOMEM;
        if (program->printed.size > PRINTED_LIMIT) return EMSGSIZE;
    }
    return ECANCELED;
}

/* The undo goes first, since the process's number is free for another once it has been awaited. */
static bool await_success(Child *child) {
    sigset_t mask;
    interrupt_hold(&mask);
    interrupt_remove(&child->undo);
    interrupt_allow(&mask);
    int status = 0;
    while (waitpid(child->process, &status, 0) < 0)
        if (errno != EINTR) return false;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

int program_run(Program *program) {
    signal(SIGCHLD, SIG_DFL); /* if the tool was started ignoring it, no exit status is kept */
    Child child = {0, {CLOSED, CLOSED}, {kill_child, &child}};
    int failure = start(program, &child);
    if (!failure) {
        failure = collect(program, child.output[READ_END]);
        if (failure) kill_child(&child);
        program->succeeded = await_success(&child) && !failure;
    }
    close_end(&child.output[READ_END]);
    return failure;
}
