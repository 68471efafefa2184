/* The host's downloads. They run curl, so that no other command waits for its libraries to load. */
#ifndef CLI_CURL_H
#define CLI_CURL_H

#include "arbitro/run.h"
#include "core/text.h"

/* Its context is a Terminal. */
arb_status curl_download(void *context, const char *url, const char *const *headers, size_t limit,
                         bool wants_sha256, arb_download_fn *take, void *data, arb_error *error);

/* What curl has printed so far says of the last reply. Each is 0 or empty where it says nothing. */
typedef struct {
    int http_status;
    uint64_t size;
    Text complaint;
} CurlReport;

CurlReport curl_read_report(Text printed);

#endif
