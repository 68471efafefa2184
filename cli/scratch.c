#include "cli/scratch.h"

#include "core/host_error.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void unlink_path(void *path) { unlink(path); }

arb_status scratch_make(Scratch *file, arb_error *error) {
    const char *folder = getenv("TMPDIR");
    if (!folder || !*folder) folder = "/tmp";
    /* A path that is cut short lacks the Xs, and mkstemp refuses it. */
    snprintf(file->path, sizeof file->path, "%s/arbitro-XXXXXX", folder);
    file->undo = (Undo){unlink_path, file->path};
    sigset_t mask;
    interrupt_hold(&mask);
    int descriptor = mkstemp(file->path), failure = errno;
    if (descriptor >= 0) interrupt_add(&file->undo);
    interrupt_allow(&mask);
    if (descriptor < 0)
        return HOST_ERROR(error, ARB_IO, "cannot make a temporary file in %.100s: %s", folder,
                          strerror(failure));
    close(descriptor);
    return ARB_OK;
}

uint64_t scratch_size(const Scratch *file) {
    struct stat facts;
    return stat(file->path, &facts) == 0 ? (uint64_t)facts.st_size : 0;
}

void scratch_remove(Scratch *file) {
    sigset_t mask;
    interrupt_hold(&mask);
    unlink(file->path);
    interrupt_remove(&file->undo);
    interrupt_allow(&mask);
}
