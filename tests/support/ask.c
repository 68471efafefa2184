#include "support/ask.h"

#include "cli/threads.h"
#include "commands/words.h"
#include "core/host_error.h"
#include "support/witness.h"

#include <stdlib.h>

void run_in_threads(void *context, unsigned workers, void (*work)(void *data, unsigned w),
                    void *data) {
    threads_run(context, workers, work, data);
}

static int find_file(const Harness *harness, const char *path) {
    int at = 0;
    while (harness->files[at].path && strcmp(harness->files[at].path, path) != 0) {
        if (++at == HARNESS_FILES) abort();
    }
    return at;
}

void harness_put(Harness *harness, const char *path, Text bytes) {
    HarnessFile *file = &harness->files[find_file(harness, path)];
    Out copy = {0};
    out_bytes(&copy, bytes.at, text_size(bytes));
    out_free(&file->bytes);
    file->bytes = copy;
    if (!file->path) file->path = strdup(path);
}

Text harness_get(const Harness *harness, const char *path) {
    const HarnessFile *file = &harness->files[find_file(harness, path)];
    return file->path ? out_contents(&file->bytes) : (Text){0};
}

static bool write_output(void *context, arb_channel channel, const char *bytes, size_t size) {
    Harness *harness = context;
    out_bytes(channel == ARB_ANSWERS ? &harness->answers : &harness->messages, bytes, size);
    return true;
}

static arb_status open_file(void *context, const char *path, void **file, arb_error *error) {
    Text bytes = harness_get(context, path);
    if (!bytes.at) return HOST_ERROR(error, ARB_UNKNOWN, "cannot open %s: no such file", path);
    Text *rest = malloc(sizeof *rest);
    if (!rest) return HOST_ERROR_MEMORY(error);
    *rest = bytes;
    *file = rest;
    return ARB_OK;
}

static arb_status read_file(void *context, void *file, char *bytes, size_t capacity, size_t *size,
                            arb_error *error) {
    (void)error;
    const Harness *harness = context;
    Text *rest = file;
    if (harness->read_size && harness->read_size < capacity) capacity = harness->read_size;
    *size = text_size(*rest) < capacity ? text_size(*rest) : capacity;
    memcpy(bytes, rest->at, *size);
    rest->at += *size;
    return ARB_OK;
}

static void close_file(void *context, void *file) {
    (void)context;
    free(file);
}

static arb_status save_file(void *context, const char *path, const void *bytes, size_t size,
                            arb_error *error) {
    (void)error;
    harness_put(context, path, (Text){bytes, (const char *)bytes + size});
    return ARB_OK;
}

void harness_open(Harness *harness) {
    *harness = (Harness){.host = {.context = harness,
                                  .write = write_output,
                                  .open = open_file,
                                  .read = read_file,
                                  .close = close_file,
                                  .save = save_file,
                                  .data_folder = "data",
                                  .parallel = run_in_threads}};
}

void harness_close(Harness *harness) {
    for (int i = 0; i < HARNESS_FILES; i++) {
        free(harness->files[i].path);
        out_free(&harness->files[i].bytes);
    }
    out_free(&harness->answers);
    out_free(&harness->messages);
}

/* Leaves a zero after the bytes, without counting it. */
static const char *as_string(Out *out) {
    out_char(out, 0);
    out->size--;
    return out->bytes;
}

const char *harness_ask(Harness *harness, const char *line) {
    Words words = {0};
    if (words_from_shell(&words, text_of(line), NULL) != ARB_OK) abort();
    harness->answers.size = harness->messages.size = 0;
    harness->status = witness_run(words.list, &harness->host);
    words_free(&words);
    const char *answers = as_string(&harness->answers), *messages = as_string(&harness->messages);
    return harness->answers.size ? answers : messages;
}
