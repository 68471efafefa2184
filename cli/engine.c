#include "cli/engine.h"

#include "cli/clock.h"
#include "core/host_error.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { FAREWELL_MS = 300 }; /* how long a program has to leave, once its input has ended */

/* A socket and not two pipes, since writing to a dead program must not raise SIGPIPE. */
typedef struct {
    pid_t process;
    int socket;
} Engine;

/* In a process group of its own, so that stopping it also stops what its shell started. */
static int spawn(const char *command, int socket, pid_t *process) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    if (!failure) failure = posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    char *words[] = {"sh", "-c", (char *)command, NULL};
    if (!failure) failure = posix_spawn(process, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static int connect_to(const char *command, Engine *engine) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return errno;
    int failure = spawn(command, ends[1], &engine->process);
    close(ends[1]);
    if (failure) close(ends[0]);
    engine->socket = ends[0];
    return failure;
}

arb_status engine_start(void *context, const char *command, void **engine, arb_error *error) {
    (void)context;
    Engine *started = malloc(sizeof *started);
    if (!started) return HOST_ERROR_MEMORY(error);
    int failure = connect_to(command, started);
    if (!failure) {
        *engine = started;
        return ARB_OK;
    }
    free(started);
    return HOST_ERROR(error, ARB_IO, "cannot start %s: %s", QUOTED(text_of(command)),
                      strerror(failure));
}

static arb_status await(const Engine *engine, short event, int64_t deadline, arb_error *error) {
    for (int64_t left; (left = deadline - clock_ms()) > 0;) {
        int wait = left < INT32_MAX ? (int)left : INT32_MAX;
        if (poll(&(struct pollfd){engine->socket, event, 0}, 1, wait) > 0) return ARB_OK;
    }
    return HOST_ERROR(error, ARB_IO, "the program did not answer in time");
}

static arb_status ended(arb_error *error) {
    return HOST_ERROR(error, ARB_IO, "the program ended without answering");
}

static arb_status send_text(const Engine *engine, Text text, int64_t deadline, arb_error *error) {
    while (!text_empty(text)) {
        ssize_t sent = send(engine->socket, text.at, text_size(text), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN) return ended(error);
        if (sent < 0) TRY(await(engine, POLLOUT, deadline, error));
        if (sent > 0) text.at += sent;
    }
    return ARB_OK;
}

/* Peeks first, so that nothing after the newline is taken. */
static arb_status receive_line(const Engine *engine, char *line, size_t capacity, int64_t deadline,
                               arb_error *error) {
    for (size_t size = 0; size < capacity;) {
        TRY(await(engine, POLLIN, deadline, error));
        ssize_t got = recv(engine->socket, line + size, capacity - size, MSG_PEEK);
        if (got <= 0) return ended(error);
        char *newline = memchr(line + size, '\n', (size_t)got);
        if (newline) got = newline + 1 - (line + size);
        if (recv(engine->socket, line + size, (size_t)got, 0) != got) return ended(error);
        size += (size_t)got;
        if (!newline) continue;
        *newline = 0;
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
    shutdown(running->socket, SHUT_WR);
    await(running, POLLHUP, clock_ms() + FAREWELL_MS, NULL);
    kill(-running->process, SIGKILL);
    waitpid(running->process, NULL, 0);
    close(running->socket);
    free(running);
}
