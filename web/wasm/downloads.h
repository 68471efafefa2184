/* Downloads in WebAssembly. JavaScript can fetch only between commands. So a command that wants an
 * address is refused, and JavaScript fetches that and runs it again. */
#ifndef WASM_DOWNLOADS_H
#define WASM_DOWNLOADS_H

#include "arbitro/run.h"

/* For arb_host.download. */
arb_status downloads_get(void *context, const char *url, const char *const *headers, size_t limit,
                         bool wants_sha256, arb_download_fn *take, void *data, arb_error *error);

#endif
