/* The WebAssembly entry: an arb_host whose files are held in memory by JavaScript. The other half
 * is web/package/src/host.ts. Strings cross in both directions as UTF-8, each ended by a zero. */
#include "arbitro/magic_cards.h"
#include "arbitro/run.h"
#include "core/error.h"

#include <stdlib.h>
#include <string.h>

#if defined(__wasm__)
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define IMPORT(name)
#define EXPORT(name)
#endif

/* A handle is a number above 0. A status other than ARB_OK comes with a reason. */
IMPORT("write") bool host_write(arb_channel channel, const char *bytes, size_t size);
IMPORT("open") void *host_open(const char *path);
IMPORT("read") size_t host_read(void *handle, char *bytes, size_t capacity);
IMPORT("save") void host_save(const char *path, const void *bytes, size_t size);
IMPORT("openCards") arb_status host_open_cards(const char *path, char *reason, size_t capacity);
IMPORT("nextFace") char *host_next_face(void); /* its fields, to be freed; NULL after the last */
IMPORT("prompt") bool host_prompt(const char *question, char *line, size_t capacity);
IMPORT("entropy") uint64_t host_entropy(void);
IMPORT("progress") bool host_progress(const char *job, double done, double total);

EXPORT("allocate") void *entry_allocate(size_t size);
EXPORT("run") arb_status entry_run(char *strings, size_t count);

static bool write_output(void *context, arb_channel channel, const char *bytes, size_t size) {
    (void)context;
    return host_write(channel, bytes, size);
}

static arb_status open_file(void *context, const char *path, void **file, arb_error *error) {
    (void)context;
    *file = host_open(path);
    return *file ? ARB_OK : FAIL(error, ARB_UNKNOWN, "%s: no such file", path);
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

static arb_magic_face face_from(const char *fields) {
    arb_magic_face face = {0};
    face.name = next_string(&fields);
    face.layout = next_string(&fields);
    face.type_line = next_string(&fields);
    face.text = next_string(&fields);
    face.power = next_string(&fields);
    face.toughness = next_string(&fields);
    face.colours = next_string(&fields);
    return face;
}

static arb_status read_cards(void *context, const char *path, arb_face_fn *take, void *data,
                             arb_error *error) {
    (void)context;
    char reason[ARB_MESSAGE_SIZE] = "";
    arb_status status = host_open_cards(path, reason, sizeof reason);
    if (status != ARB_OK) return FAIL(error, status, "%s", reason);
    for (char *fields; status == ARB_OK && (fields = host_next_face()) != NULL;) {
        arb_magic_face face = face_from(fields);
        status = take(data, &face, error);
        free(fields);
    }
    return status;
}

static bool prompt(void *context, const char *question, char *line, size_t capacity) {
    (void)context;
    return host_prompt(question, line, capacity);
}

static uint64_t entropy(void *context) {
    (void)context;
    return host_entropy();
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
    .read_cards = read_cards,
    .prompt = prompt,
    .entropy = entropy,
    .threads = 1,
    .progress = progress,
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
