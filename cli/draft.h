/* A draft is a file's new bytes on their way to the disk, named FILE.NUMBER.part. Its writer holds
 * a lock on it, so one that is not locked was left by a writer that was killed. */
#ifndef CLI_DRAFT_H
#define CLI_DRAFT_H

#include <limits.h>
#include <stdbool.h>

enum { DRAFT_PATH_SIZE = PATH_MAX + 32 };

/* Makes a draft of the file, and writes its path. Returns its descriptor, whose closing ends the
 * lock, or -1 with errno set. */
int draft_open(const char *file, char path[DRAFT_PATH_SIZE]);

/* Removes the abandoned drafts of the file, or of every file in its folder. */
void drafts_clear(const char *file, bool whole_folder);

#endif
