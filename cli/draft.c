#include "cli/draft.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char ending[] = ".arbitro-part";

static bool lock(int descriptor, int command, short kind) {
    return fcntl(descriptor, command, &(struct flock){.l_type = kind, .l_whence = SEEK_SET}) == 0;
}

/* False if another writer cleared it away first. Where there are no locks, none is cleared. */
static bool claim(int descriptor) {
    struct stat facts;
    lock(descriptor, F_SETLKW, F_WRLCK);
    return fstat(descriptor, &facts) != 0 || facts.st_nlink > 0;
}

int draft_open(const char *file, char path[DRAFT_PATH_SIZE]) {
    for (long number = getpid();; number++) {
        snprintf(path, DRAFT_PATH_SIZE, "%s.%ld%s", file, number, ending);
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno == EEXIST) continue;
        if (descriptor < 0 || claim(descriptor)) return descriptor;
        close(descriptor);
    }
}

/* The size of FILE in a draft's name, and 0 for any other name. */
static size_t size_of_file_name(const char *name) {
    const char *end = strrchr(name, '.'), *number = end;
    if (!end || strcmp(end, ending) != 0) return 0;
    while (number > name && number[-1] >= '0' && number[-1] <= '9') number--;
    return number > name && number < end && number[-1] == '.' ? (size_t)(number - 1 - name) : 0;
}

static void clear_if_abandoned(int folder, const char *name) {
    int descriptor = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (lock(descriptor, F_SETLK, F_RDLCK)) unlinkat(folder, name, 0);
    close(descriptor);
}

void drafts_clear(const char *file, bool whole_folder) {
    const char *slash = strrchr(file, '/'), *name = slash ? slash + 1 : file;
    char path[DRAFT_PATH_SIZE];
    snprintf(path, sizeof path, "%.*s.", (int)(name - file), file);
    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        size_t size = size_of_file_name(entry->d_name);
        bool of_file = size == strlen(name) && !memcmp(entry->d_name, name, size);
        if (size > 0 && (of_file || whole_folder)) clear_if_abandoned(dirfd(folder), entry->d_name);
    }
    closedir(folder);
}
