#include "cli/engine.h"

#include "cli/clock.h"
#include "cli/interrupt.h"
#include "cli/program.h"
#include "core/host_error.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { EXIT_WAIT_MS = 300 }; /* how long a program has to leave, once its input has ended */

typedef struct {
    pid_t process;
    int input[2];  /* both ends are kept, so that writing to a dead program raises no SIGPIPE */
    int output[2]; /* only the reading end is kept, so that its death is seen */
    Undo undo;
    Text unread; /* in `bytes` */
    char bytes[4096];
} Engine;

static void close_pipes(Engine *engine) {
    for (int end = READ_END; end <= WRITE_END; end++) {
        close_end(&engine->input[end]);
        close_end(&engine->output[end]);
    }
}

/* Where a function here returns an int, that is 0 or the errno of what failed. */

/* In a process group of its own, so that stopping it also stops what its shell started. */
static int spawn(const char *command, const sigset_t *mask, Engine *engine) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, mask);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    int failure = posix_spawn_file_actions_adddup2(&actions, engine->input[READ_END], STDIN_FILENO);
    if (!failure)
        failure =
            posix_spawn_file_actions_adddup2(&actions, engine->output[WRITE_END], STDOUT_FILENO);
    char *words[] = {"sh", "-c", (char *)command, NULL};
    if (!failure)
        failure = posix_spawn(&engine->process, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static void kill_group(void *engine) { kill(-((Engine *)engine)->process, SIGKILL); }

/* The hold also keeps another thread's program from inheriting a pipe that is half made. */
static int connect_to(const char *command, Engine *engine) {
    sigset_t mask;
    interrupt_hold(&mask);
    int failure = open_pipe(engine->input);
    if (!failure) failure = open_pipe(engine->output);
    if (!failure && fcntl(engine->input[WRITE_END], F_SETFL, O_NONBLOCK) != 0) failure = errno;
    if (!failure) failure = spawn(command, &mask, engine);
    if (!failure) interrupt_add(&engine->undo);
    interrupt_allow(&mask);
    close_end(&engine->output[WRITE_END]);
    return failure;
}

arb_status engine_start(void *context, const char *command, void **engine, arb_error *error) {
    (void)context;
    Engine *started = malloc(sizeof *started);
    if (!started) return HOST_ERROR_MEMORY(error);
    *started = (Engine){0, {CLOSED, CLOSED}, {CLOSED, CLOSED}, {kill_group, started}};
    int failure = connect_to(command, started);
    if (!failure) {
        *engine = started;
        return ARB_OK;
    }
    close_pipes(started);
    free(started);
    return HOST_ERROR(error, ARB_IO, "cannot start %s: %s", QUOTED(text_of(command)),
                      strerror(failure));
}

static arb_status await(int end, short event, int64_t deadline, arb_error *error) {
    for (int64_t left; (left = deadline - clock_ms()) > 0;) {
        int wait = left < INT32_MAX ? (int)left : INT32_MAX;
        if (poll(&(struct pollfd){end, event, 0}, 1, wait) > 0) return ARB_OK;
    }
    return HOST_ERROR(error, ARB_IO, "the program did not answer in time");
}

static arb_status ended(arb_error *error) {
    return HOST_ERROR(error, ARB_IO, "the program ended without answering");
}

static arb_status send_text(const Engine *engine, Text text, int64_t deadline, arb_error *error) {
    while (!text_empty(text)) {
        ssize_t sent = write(engine->input[WRITE_END], text.at, text_size(text));
        if (sent < 0 && errno != EAGAIN && errno != EINTR) return ended(error);
        if (sent < 0) TRY(await(engine->input[WRITE_END], POLLOUT, deadline, error));
        if (sent > 0) text.at += sent;
    }
    return ARB_OK;
}

static arb_status receive(Engine *engine, int64_t deadline, arb_error *error) {
    TRY(await(engine->output[READ_END], POLLIN, deadline, error));
    ssize_t got = read(engine->output[READ_END], engine->bytes, sizeof engine->bytes);
    if (got <= 0) return ended(error);
    engine->unread = (Text){engine->bytes, engine->bytes + got};
    return ARB_OK;
}

static arb_status receive_line(Engine *engine, char *line, size_t capacity, int64_t deadline,
                               arb_error *error) {
    for (size_t size = 0; size < capacity; size++) {
        if (text_empty(engine->unread)) TRY(receive(engine, deadline, error));
        line[size] = *engine->unread.at++;
        if (line[size] != '\n') continue;
        line[size] = 0;
        return ARB_OK;
    }
    return HOST_ERROR(error, ARB_IO, "the program's answer is longer than %zu bytes", capacity);
}

arb_status engine_ask(void *context, void *engine, const char *request, char *reply,
                      size_t capacity, unsigned wait_ms, arb_error *error) {
    (void)context;
    int64_t deadline = clock_ms() + wait_ms;
    TRY(send_text(engine, (Text){request, request + strcspn(request, "\n")}, deadline, error));
    TRY(send_text(engine, text_of("\n"), deadline, error));
    return receive_line(engine, reply, capacity, deadline, error);
}

void engine_stop(void *context, void *engine) {
    (void)context;
    Engine *running = engine;
    int64_t deadline = clock_ms() + EXIT_WAIT_MS;
    close_end(&running->input[WRITE_END]);
    while (receive(running, deadline, NULL) == ARB_OK) continue;
    sigset_t mask;
    interrupt_hold(&mask);
    kill_group(running);
    interrupt_remove(&running->undo);
    interrupt_allow(&mask);
    waitpid(running->process, NULL, 0);
    close_pipes(running);
    free(running);
}
