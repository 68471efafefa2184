/* The host's saving of a file. */
#ifndef CLI_SAVE_H
#define CLI_SAVE_H

#include "arbitro/run.h"

arb_status save_file(void *context, const char *path, const void *bytes, size_t size,
                     arb_error *error);

#endif
