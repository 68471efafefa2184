#include "cli/save.h"

#include "cli/disk.h"
#include "cli/draft.h"
#include "core/host_error.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *path;
    const char *bytes;
    size_t size;
    bool is_data;          /* in Arbitro's data folder, and not in a place that the user chose */
    char folder[PATH_MAX]; /* the one that could not be made, or "" */
} Saving;

/* Where a function here returns an int, that is 0 or the errno of what failed. */

static bool is_in_data_folder(const char *path) {
    char folder[PATH_MAX];
    if (!disk_data_folder(folder, sizeof folder)) return false;
    return !strncmp(path, folder, strlen(folder)) && path[strlen(folder)] == '/';
}

/* The XDG specification asks for 0700, and leaves a folder that is there as it is. */
static int make_folders(Saving *saving) {
    const char *path = saving->path;
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        snprintf(saving->folder, sizeof saving->folder, "%.*s", (int)(slash - path), path);
        if (mkdir(saving->folder, saving->is_data ? 0700 : 0777) == 0) continue;
        int failure = errno;
        if (access(saving->folder, F_OK) != 0) return failure;
    }
    saving->folder[0] = 0;
    return 0;
}

/* The new bytes reach the disk under another name, and then take the old one in a single step. */
static int write_draft(const Saving *saving, const char *path, const struct stat *old) {
    char draft[DRAFT_PATH_SIZE];
    int descriptor = draft_open(path, draft);
    if (descriptor < 0) return errno;
    if (old) fchmod(descriptor, old->st_mode & 0777);
    bool saved = write_fully(descriptor, saving->bytes, saving->size) && fsync(descriptor) == 0 &&
                 rename(draft, path) == 0;
    int failure = saved ? 0 : errno;
    if (!saved) unlink(draft);
    close(descriptor);
    return failure;
}

/* Signals wait until the draft has its name, or is gone. */
static int replace(const Saving *saving, const char *path, const struct stat *old) {
    drafts_clear(path, saving->is_data && !strcmp(path, saving->path));
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int failure = write_draft(saving, path, old);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

void save_make_folders(const char *path) {
    make_folders(&(Saving){.path = path, .is_data = is_in_data_folder(path)});
}

static int create(Saving *saving) {
    int failure = make_folders(saving);
    return failure ? failure : replace(saving, saving->path, NULL);
}

static int write_in_place(const Saving *saving) {
    int descriptor = open(saving->path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) return errno;
    int failure = write_fully(descriptor, saving->bytes, saving->size) ? 0 : errno;
    return close(descriptor) == 0 || failure ? failure : errno;
}

/* A link keeps pointing at its file, and a device or a pipe is written to, not replaced. */
static int save(Saving *saving) {
    char real[PATH_MAX];
    struct stat old, entry;
    if (stat(saving->path, &old) != 0) return errno == ENOENT ? create(saving) : errno;
    if (!S_ISREG(old.st_mode)) return write_in_place(saving);
    if (lstat(saving->path, &entry) == 0 && !S_ISLNK(entry.st_mode))
        return replace(saving, saving->path, &old);
    return realpath(saving->path, real) ? replace(saving, real, &old) : errno;
}

static bool is_forbidden(int failure) {
    return failure == EACCES || failure == EPERM || failure == EROFS;
}

static arb_status refuse(const Saving *saving, int failure, arb_error *error) {
    bool bad_place = saving->folder[0] || is_forbidden(failure) || failure == ENOTDIR;
    const char *remedy =
        saving->is_data && bad_place ? "; set XDG_DATA_HOME to a folder that you can write in" : "";
    if (saving->folder[0])
        return HOST_ERROR(error, ARB_IO, "cannot save %.130s: cannot make the folder %.130s (%s)%s",
                          saving->path, saving->folder, strerror(failure), remedy);
    if (is_forbidden(failure))
        return HOST_ERROR(error, ARB_IO, "cannot save %.200s: cannot write there (%s)%s",
                          saving->path, strerror(failure), remedy);
    return HOST_ERROR(error, ARB_IO, "cannot save %.200s: %s%s", saving->path, strerror(failure),
                      remedy);
}

arb_status save_file(void *context, const char *path, const void *bytes, size_t size,
                     arb_error *error) {
    (void)context;
    Saving saving = {path, bytes, size, is_in_data_folder(path)};
    int failure = save(&saving);
    return failure ? refuse(&saving, failure, error) : ARB_OK;
}
