/* Downloads for a Harness, which serve its own files: the one whose path is the address. */
#ifndef TESTS_MIRROR_H
#define TESTS_MIRROR_H

#include "support/ask.h"

/* What it gives as the SHA-256 of every file. */
#define MIRROR_SHA256 "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

/* For arb_host.download. */
arb_status mirror_download(void *context, const char *url, const char *const *headers, size_t limit,
                           bool wants_sha256, arb_download_fn *take, void *data, arb_error *error);

#endif
