#include "cli/claim.h"

#include "cli/interrupt.h"
#include "cli/save.h"
#include "core/host_error.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char ending[] = ".arbitro-lock";

typedef struct {
    Undo undo;
    int descriptor;
    char path[PATH_MAX + sizeof ending];
} Claim;

typedef enum { LOCKED, TAKEN, UNLOCKABLE, REMOVED } Outcome;

static void remove_lock(void *claim) { unlink(((Claim *)claim)->path); }

/* Its last holder removes the file, perhaps between our opening and our locking it. */
static Outcome lock(const Claim *claim) {
    struct stat facts;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(claim->descriptor, F_SETLK, &whole) != 0)
        return errno == EACCES || errno == EAGAIN ? TAKEN : UNLOCKABLE;
    return fstat(claim->descriptor, &facts) == 0 && facts.st_nlink == 0 ? REMOVED : LOCKED;
}

static Outcome open_and_lock(Claim *claim) {
    claim->descriptor = open(claim->path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (claim->descriptor < 0) return UNLOCKABLE;
    Outcome outcome = lock(claim);
    if (outcome == UNLOCKABLE) remove_lock(claim);
    if (outcome != LOCKED) close(claim->descriptor);
    return outcome;
}

arb_status claim_file(void *context, const char *path, void **claim, arb_error *error) {
    (void)context;
    char real[PATH_MAX];
    Claim *made = malloc(sizeof *made);
    if (!made) return HOST_ERROR_MEMORY(error);
    save_make_folders(path);
    made->undo = (Undo){remove_lock, made};
    snprintf(made->path, sizeof made->path, "%s%s", realpath(path, real) ? real : path, ending);
    sigset_t mask;
    interrupt_hold(&mask);
    Outcome outcome = REMOVED;
    while (outcome == REMOVED) outcome = open_and_lock(made);
    if (outcome == LOCKED) interrupt_add(&made->undo);
    interrupt_allow(&mask);
    *claim = outcome == LOCKED ? made : NULL;
    if (outcome != LOCKED) free(made);
    return outcome == TAKEN ? HOST_ERROR(error, ARB_ILLEGAL, "%.200s is in use", path) : ARB_OK;
}

void claim_release(void *context, void *claim) {
    (void)context;
    Claim *held = claim;
    sigset_t mask;
    interrupt_hold(&mask);
    interrupt_remove(&held->undo);
    remove_lock(held);
    interrupt_allow(&mask);
    close(held->descriptor);
    free(held);
}
