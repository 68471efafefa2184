#include "support/witness.h"

#include "core/json.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* What the first asking read from a path, since a pipe cannot be read twice. */
typedef struct Input {
    struct Input *next;
    char *path;
    Out bytes;
} Input;

typedef struct {
    Input *input;
    void *file;    /* the real one, in the first asking */
    size_t offset; /* in a later one */
} Reading;

typedef struct {
    const arb_host *host;
    const char *folder;
    Input *inputs;
    Out printed;
    bool cut_short;
} Witness;

/* The host's context cannot carry this, since the callbacks that are left alone need their own. */
static _Thread_local Witness witness;

static void *allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) abort();
    return memory;
}

static Input *find_input(const char *path) {
    Input *input = witness.inputs;
    while (input && strcmp(input->path, path) != 0) input = input->next;
    return input;
}

static bool write_again(void *context, arb_channel channel, const char *bytes, size_t size) {
    (void)context;
    if (channel == ARB_ANSWERS) out_bytes(&witness.printed, bytes, size);
    return true;
}

static bool write_first(void *context, arb_channel channel, const char *bytes, size_t size) {
    write_again(context, channel, bytes, size);
    if (!witness.host->write || witness.host->write(context, channel, bytes, size)) return true;
    witness.cut_short = true;
    return false;
}

static arb_status open_first(void *context, const char *path, void **file, arb_error *error) {
    void *real;
    TRY(witness.host->open(context, path, &real, error));
    Input *input = allocate(sizeof *input);
    *input = (Input){.next = witness.inputs, .path = strdup(path)};
    witness.inputs = input;
    *file = allocate(sizeof(Reading));
    *(Reading *)*file = (Reading){input, real};
    return ARB_OK;
}

static arb_status read_first(void *context, void *file, char *bytes, size_t capacity, size_t *size,
                             arb_error *error) {
    Reading *reading = file;
    TRY(witness.host->read(context, reading->file, bytes, capacity, size, error));
    out_bytes(&reading->input->bytes, bytes, *size);
    return ARB_OK;
}

static void close_first(void *context, void *file) {
    if (witness.host->close) witness.host->close(context, ((Reading *)file)->file);
    free(file);
}

static arb_status open_again(void *context, const char *path, void **file, arb_error *error) {
    (void)context;
    Input *input = find_input(path);
    if (!input) {
        *error = (arb_error){ARB_UNKNOWN, "no such file"};
        return error->status;
    }
    *file = allocate(sizeof(Reading));
    *(Reading *)*file = (Reading){input};
    return ARB_OK;
}

static arb_status read_again(void *context, void *file, char *bytes, size_t capacity, size_t *size,
                             arb_error *error) {
    (void)context, (void)error;
    Reading *reading = file;
    Text all = out_contents(&reading->input->bytes);
    size_t left = text_size(all) - reading->offset;
    *size = left < capacity ? left : capacity;
    memcpy(bytes, all.at + reading->offset, *size);
    reading->offset += *size;
    return ARB_OK;
}

static void close_again(void *context, void *file) {
    (void)context;
    free(file);
}

static arb_status save_nothing(void *context, const char *path, const void *bytes, size_t size,
                               arb_error *error) {
    (void)context, (void)path, (void)bytes, (void)size, (void)error;
    return ARB_OK;
}

static void write_entry(Out *entry, const char *const *words) {
    Json json = {.out = entry};
    json_open_object(&json, NULL);
    json_open_array(&json, "words");
    for (; *words; words++) json_add_string(&json, NULL, *words);
    json_close(&json);
    json_close(&json);
    out_bytes(entry, witness.printed.bytes, witness.printed.size);
}

/* An entry gets its ending once it is whole: some tests kill the tool, or cap its files. */
static void log_printed(const char *const *words) {
    char draft[PATH_MAX], whole[2 * PATH_MAX];
    snprintf(draft, sizeof draft, "%s/XXXXXX", witness.folder);
    int file = mkstemp(draft);
    if (file < 0) abort();
    Out entry = {0};
    write_entry(&entry, words);
    snprintf(whole, sizeof whole, "%s.%ld.jsonl", draft, (long)getpid());
    if (write(file, entry.bytes, entry.size) == (ssize_t)entry.size) rename(draft, whole);
    close(file);
    out_free(&entry);
}

static bool has_word(const char *const *words, const char *word) {
    while (*words && strcmp(*words, word) != 0) words++;
    return *words != NULL;
}

static void ask_again(const char *const *words, bool explain) {
    static const char *const forms[] = {"--json", "--explain", "--csv", "--record", NULL};
    size_t count = 0, kept = 0;
    while (words[count]) count++;
    const char **asked = allocate((count + 3) * sizeof *asked);
    asked[kept++] = "--json";
    if (explain) asked[kept++] = "--explain";
    for (; *words; words++)
        if (!has_word(forms, *words)) asked[kept++] = *words;

    arb_host host = *witness.host;
    host.write = write_again;
    if (host.open) host.open = open_again;
    if (host.read) host.read = read_again;
    host.close = close_again;
    if (host.save) host.save = save_nothing;
    host.download = NULL;
    host.prompt = NULL;
    host.progress = NULL;
    witness.printed.size = 0;
    arb_run(asked, &host);
    log_printed(asked);
    free(asked);
}

static void forget(void) {
    for (Input *next; witness.inputs; witness.inputs = next) {
        next = witness.inputs->next;
        free(witness.inputs->path);
        out_free(&witness.inputs->bytes);
        free(witness.inputs);
    }
    out_free(&witness.printed);
}

/* So that `| head` does not end the tool before it has logged. Unlike SIG_IGN, a handler is not
 * handed down to the programs that it starts. */
static void outlive_pipe(int number) { signal(number, outlive_pipe); }

arb_status witness_run(const char *const *words, const arb_host *host) {
    const char *folder = getenv("ANSWER_LOG");
    if (!folder) return arb_run(words, host);
    outlive_pipe(SIGPIPE);
    witness = (Witness){.host = host, .folder = folder};
    arb_host first = *host;
    first.write = write_first;
    if (first.open) first.open = open_first;
    if (first.read) first.read = read_first;
    first.close = close_first;
    arb_status status = arb_run(words, &first);

    Text printed = out_contents(&witness.printed);
    bool logged = !witness.cut_short && scan_peek(&printed) == '{';
    bool explained = has_word(words, "--explain");
    if (logged) log_printed(words);
    if (!logged || explained) ask_again(words, false);
    if (!logged || !explained) ask_again(words, true);
    forget();
    return status;
}
