#include "support/ask.h"

#include "cli/threads.h"
#include "commands/words.h"
#include "support/witness.h"
#include "core/host_error.h"

#include <stdlib.h>

void run_in_threads(void *context, unsigned workers, void (*work)(void *data, unsigned w),
                    void *data) {
    threads_run(context, workers, work, data);
}

static int find_file(const Desk *desk, const char *path) {
    int at = 0;
    while (desk->files[at].path && strcmp(desk->files[at].path, path) != 0) {
        if (++at == DESK_FILES) abort();
    }
    return at;
}

void desk_put(Desk *desk, const char *path, Text bytes) {
    DeskFile *file = &desk->files[find_file(desk, path)];
    Out copy = {0};
    out_bytes(&copy, bytes.at, text_size(bytes));
    out_free(&file->bytes);
    file->bytes = copy;
    if (!file->path) file->path = strdup(path);
}

Text desk_get(const Desk *desk, const char *path) {
    const DeskFile *file = &desk->files[find_file(desk, path)];
    return file->path ? out_contents(&file->bytes) : (Text){0};
}

static bool write_output(void *context, arb_channel channel, const char *bytes, size_t size) {
    Desk *desk = context;
    out_bytes(channel == ARB_ANSWERS ? &desk->answers : &desk->messages, bytes, size);
    return true;
}

static arb_status open_file(void *context, const char *path, void **file, arb_error *error) {
    Text bytes = desk_get(context, path);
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
    const Desk *desk = context;
    Text *rest = file;
    if (desk->read_size && desk->read_size < capacity) capacity = desk->read_size;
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
    desk_put(context, path, (Text){bytes, (const char *)bytes + size});
    return ARB_OK;
}

void desk_open(Desk *desk) {
    *desk = (Desk){.host = {.context = desk,
                            .write = write_output,
                            .open = open_file,
                            .read = read_file,
                            .close = close_file,
                            .save = save_file,
                            .data_folder = "data",
                            .parallel = run_in_threads}};
}

void desk_close(Desk *desk) {
    for (int i = 0; i < DESK_FILES; i++) {
        free(desk->files[i].path);
        out_free(&desk->files[i].bytes);
    }
    out_free(&desk->answers);
    out_free(&desk->messages);
}

/* Leaves a zero after the bytes, without counting it. */
static const char *as_string(Out *out) {
    out_char(out, 0);
    out->size--;
    return out->bytes;
}

const char *desk_ask(Desk *desk, const char *line) {
    Words words = {0};
    if (words_from_shell(&words, text_of(line), NULL) != ARB_OK) abort();
    desk->answers.size = desk->messages.size = 0;
    desk->status = witness_run(words.list, &desk->host);
    words_free(&words);
    const char *answers = as_string(&desk->answers), *messages = as_string(&desk->messages);
    return desk->answers.size ? answers : messages;
}
