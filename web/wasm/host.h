/* What the module imports from web/package/src/host.ts. Strings cross in both directions as UTF-8,
 * each ended by a zero. */
#ifndef WASM_HOST_H
#define WASM_HOST_H

#include "arbitro/run.h"

#if defined(__wasm__)
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define IMPORT(name)
#define EXPORT(name)
#endif

/* A handle is a number above 0. */
IMPORT("write") bool host_write(arb_channel channel, const char *bytes, size_t size);
IMPORT("open") void *host_open(const char *path);
IMPORT("openIndex") void *host_open_index(const char *path); /* of a file that addCardFile read */
IMPORT("openLog") void *host_open_log(const char *path);     /* that addLogFile read, or NULL */
IMPORT("isGzipped") bool host_is_gzipped(const char *path);
IMPORT("read") size_t host_read(void *handle, char *bytes, size_t capacity);
IMPORT("save") void host_save(const char *path, const void *bytes, size_t size);
IMPORT("prompt") bool host_prompt(const char *question, char *line, size_t capacity);
IMPORT("entropy") uint64_t host_entropy(void);
IMPORT("clock") uint64_t host_clock(void);
/* The reply's status, or 0 while it has not been fetched. The headers are a line each. */
IMPORT("download")
int host_download(const char *url, const char *headers, size_t limit, char *sha256,
                  size_t capacity);
IMPORT("progress") bool host_progress(const char *job, double done, double total);

static inline bool write_output(void *context, arb_channel channel, const char *bytes,
                                size_t size) {
    (void)context;
    return host_write(channel, bytes, size);
}

#endif
