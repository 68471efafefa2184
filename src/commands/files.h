/* Files, reached through the host. The path "-" is standard input. */
#ifndef COMMANDS_FILES_H
#define COMMANDS_FILES_H

#include "commands/request.h"
#include "core/lines.h"
#include "core/out.h"

enum { PATH_SIZE = 4096, TEXT_FILE_LIMIT = 64 << 20 };

typedef struct {
    const arb_host *host;
    const char *path; /* borrowed */
    void *handle;
} File;

arb_status file_open(const Request *request, const char *path, File *file, Refusal *error);
arb_status file_read(void *file, char *bytes, size_t capacity, size_t *size, Refusal *error);
void file_close(File *file);

/* Whether there is such a file, readable or not. */
bool file_exists(const Request *request, const char *path);

/* Appends a whole file of at most `limit` bytes to a buffer, which the caller frees either way. */
arb_status file_load(const Request *request, const char *path, size_t limit, Out *bytes,
                     Refusal *error);

/* Puts the file's name before the message of a fault in its contents. */
void file_blame(const char *path, Refusal *error);

/* Replaces the file all at once, or leaves it as it was. Refuses a buffer that has failed. */
arb_status file_save(const Request *request, const char *path, const Out *bytes, Refusal *error);

/* The path of `name` in the user's data folder. */
arb_status file_in_data_folder(const Request *request, const char *name, char path[PATH_SIZE],
                               Refusal *error);

#endif
