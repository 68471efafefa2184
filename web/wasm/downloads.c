#include "downloads.h"

#include "core/host_error.h"
#include "core/out.h"
#include "host.h"

arb_status downloads_get(void *context, const char *url, const char *const *headers, size_t limit,
                         bool wants_sha256, arb_download_fn *take, void *data, arb_error *error) {
    (void)context;
    Out lines = {0};
    for (; *headers; headers++) out_format(&lines, "%s\n", *headers);
    out_char(&lines, 0);
    char digits[64 + 1], *sha256 = wants_sha256 ? digits : NULL;
    bool has_room = lines.status == ARB_OK;
    int http_status = has_room ? host_download(url, lines.bytes, limit, sha256, sizeof digits) : 0;
    out_free(&lines);
    if (!has_room) return HOST_ERROR_MEMORY(error);
    if (http_status == 0) return HOST_ERROR(error, ARB_IO, "only magic.cardsUpdate can download");
    return take(data, http_status, url, sha256);
}
