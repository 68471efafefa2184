#include "commands/download.h"

#include "commands/files.h"
#include "core/host_error.h"

enum { HTTP_OK = 200, HTTP_TOO_MANY_REQUESTS = 429, TEXT_LIMIT = 1 << 20 };

/* Scryfall refuses a request that lacks either. */
static const char *const headers[] = {"Accept: application/json;q=0.9,*/*;q=0.8",
                                      ("User-Agent: Arbitro/" ARB_VERSION), NULL};

static bool has_scheme(Text text, const char *scheme) {
    return text_size(text) > strlen(scheme) && !memcmp(text.at, scheme, strlen(scheme));
}

bool is_web_address(Text text) {
    for (const char *at = text.at; at < text.end; at++)
        if (*at <= ' ' || *at > '~') return false;
    return text_size(text) <= URL_LIMIT &&
           (has_scheme(text, "http://") || has_scheme(text, "https://"));
}

typedef struct {
    const Request *request;
    const Download *download;
    Refusal *error;
    bool answered; /* so any refusal is in `error` */
} Transfer;

static arb_status check_reply(const Download *download, int http_status, const char *sha256,
                              Refusal *error) {
    if (http_status == HTTP_TOO_MANY_REQUESTS)
        return REFUSE(error, ARB_IO, "download-too-often",
                      "the server has had too many requests (HTTP 429); try again later");
    if (http_status != HTTP_OK)
        return REFUSE(error, ARB_IO, "download-refused",
                      "the server did not give the file (HTTP {status})", http_status);
    if (download->sha256 && !(sha256 && text_is(text_of(sha256), download->sha256)))
        return REFUSE(error, ARB_SYNTAX, "download-checksum-differs",
                      "the file does not have its published SHA-256; try again later");
    return ARB_OK;
}

static arb_status take_reply(void *data, int http_status, const char *path, const char *sha256) {
    Transfer *transfer = data;
    const Download *download = transfer->download;
    transfer->answered = true;
    arb_status status = check_reply(download, http_status, sha256, transfer->error);
    if (status == ARB_OK)
        return download->read(transfer->request, path, download->data, transfer->error);
    file_blame(download->url, transfer->error);
    return status;
}

arb_status download_file(const Request *request, Download download, Refusal *error) {
    const arb_host *host = request->host;
    if (!host->download)
        return REFUSE(error, ARB_IO, "host-cannot-download", "nothing can be downloaded here");
    Transfer transfer = {request, &download, error};
    arb_error fault;
    arb_status status =
        host->download(host->context, download.url, headers, download.limit,
                       download.sha256 != NULL, take_reply, &transfer, host_error_blank(&fault));
    if (transfer.answered) return status;
    REFUSAL_SET(error, ARB_IO, "download-failed", "{reason}", fault.message);
    file_blame(download.url, error);
    return ARB_IO;
}

static arb_status read_text(const Request *request, const char *path, void *text, Refusal *error) {
    return file_load(request, path, TEXT_LIMIT, text, error);
}

arb_status download_text(const Request *request, const char *url, Out *text, Refusal *error) {
    return download_file(request, (Download){url, TEXT_LIMIT, NULL, read_text, text}, error);
}
