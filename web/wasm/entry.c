/* The WebAssembly entry: an arb_host whose files are held in memory by JavaScript. */
#include "card_files.h"
#include "core/host_error.h"
#include "downloads.h"
#include "host.h"
#include "log_files.h"

#include <stdlib.h>
#include <string.h>

EXPORT("allocate") void *entry_allocate(size_t size);
EXPORT("run") arb_status entry_run(char *strings, size_t count);

static arb_status open_file(void *context, const char *path, void **file, arb_error *error) {
    (void)context;
    *file = host_open(path);
    return *file ? ARB_OK : HOST_ERROR(error, ARB_UNKNOWN, "%s: no such file", path);
}

static arb_status read_file(void *context, void *file, char *bytes, size_t capacity, size_t *size,
                            arb_error *error) {
    (void)context;
    (void)error;
    *size = host_read(file, bytes, capacity);
    return ARB_OK;
}

/* JavaScript forgets every handle when the command ends. */
static void close_file(void *context, void *file) {
    (void)context;
    (void)file;
}

static arb_status save_file(void *context, const char *path, const void *bytes, size_t size,
                            arb_error *error) {
    (void)context;
    (void)error;
    host_save(path, bytes, size);
    return ARB_OK;
}

static const char *next_string(const char **strings) {
    const char *string = *strings;
    *strings += strlen(string) + 1;
    return string;
}

static bool prompt(void *context, const char *question, char *line, size_t capacity) {
    (void)context;
    return host_prompt(question, line, capacity);
}

static uint64_t entropy(void *context) {
    (void)context;
    return host_entropy();
}

static uint64_t read_clock(void *context) {
    (void)context;
    return host_clock();
}

static bool progress(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)context;
    return host_progress(job, (double)done, (double)total);
}

static const arb_host host = {
    .write = write_output,
    .open = open_file,
    .read = read_file,
    .close = close_file,
    .save = save_file,
    .data_folder = "data",
    .read_cards = card_files_read,
    .prompt = prompt,
    .entropy = entropy,
    .threads = 1,
    .progress = progress,
    .download = downloads_get,
    .clock = read_clock,
    .read_log = log_files_read,
};

void *entry_allocate(size_t size) { return malloc(size); }

/* Frees `strings`, which holds `count` words. */
arb_status entry_run(char *strings, size_t count) {
    const char **words = calloc(count + 1, sizeof *words);
    arb_status status = ARB_LIMIT;
    if (words) {
        const char *rest = strings;
        for (size_t i = 0; i < count; i++) words[i] = next_string(&rest);
        status = arb_run(words, &host);
    }
    free(words);
    free(strings);
    return status;
}
