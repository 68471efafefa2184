#include "support/mirror.h"

#include "core/host_error.h"

arb_status mirror_download(void *context, const char *url, const char *const *headers, size_t limit,
                           bool wants_sha256, arb_download_fn *take, void *data, arb_error *error) {
    (void)headers, (void)limit;
    if (!harness_get(context, url).at) return HOST_ERROR(error, ARB_IO, "no such server");
    return take(data, 200, url, wants_sha256 ? MIRROR_SHA256 : NULL);
}
