/* Arena's logs: those that addLogFile has read as a stream, and those that are held whole. */
#ifndef WASM_LOG_FILES_H
#define WASM_LOG_FILES_H

#include "arbitro/run.h"

/* The host's `read_log`. */
arb_status log_files_read(void *context, const char *path, arb_bytes_fn *take, void *data,
                          arb_error *error);

#endif
