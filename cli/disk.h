/* The host's files: reading them, and where they are kept. */
#ifndef CLI_DISK_H
#define CLI_DISK_H

#include "arbitro/run.h"

arb_status disk_open(void *context, const char *path, void **file, arb_error *error);
arb_status disk_read(void *context, void *file, char *bytes, size_t capacity, size_t *size,
                     arb_error *error);
void disk_close(void *context, void *file);

/* Writes the path of Arbitro's XDG data folder in `path`. NULL when there is no home. */
const char *disk_data_folder(char *path, size_t capacity);

/* False, with errno set, if any of it could not be written. */
bool write_fully(int descriptor, const char *bytes, size_t size);

#endif
