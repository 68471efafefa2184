/* The host's `read_log`: Arena's log on disk, gzipped or not. */
#ifndef CLI_LOG_FILE_H
#define CLI_LOG_FILE_H

#include "arbitro/run.h"

arb_status log_file_read(void *context, const char *path, arb_bytes_fn *take, void *data,
                         arb_error *error);

#endif
