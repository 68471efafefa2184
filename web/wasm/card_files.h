/* Card files in WebAssembly. JavaScript can unzip a file, or read a Blob, only between commands. So
 * addCardFile feeds the reader ahead of time, and keeps the index for commands to be given. */
#ifndef WASM_CARD_FILES_H
#define WASM_CARD_FILES_H

#include "arbitro/run.h"

/* For arb_host.read_cards. */
arb_status card_files_read(void *context, const char *path, arb_face_fn *take, void *data,
                           arb_error *error);

#endif
