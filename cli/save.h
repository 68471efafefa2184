/* The host's saving of a file. */
#ifndef CLI_SAVE_H
#define CLI_SAVE_H

#include "arbitro/run.h"

arb_status save_file(void *context, const char *path, const void *bytes, size_t size,
                     arb_error *error);

/* Makes those that the file would be saved in, if it can. Saving reports any failure. */
void save_make_folders(const char *path);

#endif
