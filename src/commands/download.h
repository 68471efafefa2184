/* Downloads, made by the host. Every refusal names the address, as one about a file names its path.
 */
#ifndef COMMANDS_DOWNLOAD_H
#define COMMANDS_DOWNLOAD_H

#include "commands/request.h"
#include "core/out.h"

enum { URL_LIMIT = 2000 };

/* Whether it is an http or https address of at most URL_LIMIT visible ASCII characters. */
bool is_web_address(Text text);

/* Reads what was downloaded, which is at `path` only during the call. */
typedef arb_status DownloadReader(const Request *request, const char *path, void *data,
                                  Refusal *error);

typedef struct {
    const char *url;
    size_t limit;       /* in bytes */
    const char *sha256; /* what the file must have, in hexadecimal; or NULL */
    DownloadReader *read;
    void *data;
} Download;

arb_status download_file(const Request *request, Download download, Refusal *error);

/* Appends a short reply to a buffer, which the caller frees either way. */
arb_status download_text(const Request *request, const char *url, Out *text, Refusal *error);

#endif
