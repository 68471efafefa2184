#include "cli/disk.h"

#include "core/host_error.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    int descriptor;
    bool borrowed;
    char name[];
} DiskFile;

arb_status disk_open(void *context, const char *path, void **file, arb_error *error) {
    (void)context;
    bool standard = !strcmp(path, "-");
    const char *name = standard ? "standard input" : path;
    int descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        bool absent = errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG;
        host_error_set(error, absent ? ARB_UNKNOWN : ARB_IO, "cannot open %.200s: %s", name,
                       strerror(errno));
        return absent ? ARB_UNKNOWN : ARB_IO;
    }
    DiskFile *opened = malloc(sizeof *opened + strlen(name) + 1);
    if (!opened) {
        if (!standard) close(descriptor);
        return HOST_ERROR_MEMORY(error);
    }
    opened->descriptor = descriptor;
    opened->borrowed = standard;
    memcpy(opened->name, name, strlen(name) + 1);
    *file = opened;
    return ARB_OK;
}

/* Another program may have left a shared pipe or terminal non-blocking. */
static bool should_retry(int descriptor, short event) {
    if (errno != EAGAIN) return errno == EINTR;
    return poll(&(struct pollfd){descriptor, event, 0}, 1, -1) >= 0 || errno == EINTR;
}

arb_status disk_read(void *context, void *file, char *bytes, size_t capacity, size_t *size,
                     arb_error *error) {
    (void)context;
    const DiskFile *opened = file;
    ssize_t got;
    while ((got = read(opened->descriptor, bytes, capacity)) < 0) {
        if (should_retry(opened->descriptor, POLLIN)) continue;
        return HOST_ERROR(error, ARB_IO, "cannot read %.200s: %s", opened->name, strerror(errno));
    }
    *size = (size_t)got;
    return ARB_OK;
}

void disk_close(void *context, void *file) {
    (void)context;
    DiskFile *opened = file;
    if (!opened->borrowed) close(opened->descriptor);
    free(opened);
}

bool write_fully(int descriptor, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written < 0 && !should_retry(descriptor, POLLOUT)) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

const char *disk_data_folder(char *path, size_t capacity) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    int size = -1;
    if (data && data[0] == '/') { /* the XDG specification ignores a relative path */
        size = snprintf(path, capacity, "%s/arbitro", data);
    } else if (home && home[0]) {
        size = snprintf(path, capacity, "%s/.local/share/arbitro", home);
    }
    return size > 0 && (size_t)size < capacity ? path : NULL;
}
