/* arb_run, asked anything. An input's first line is the words and the rest is standard input. */
#include "commands/words.h"
#include "core/host_error.h"
#include "support/ask.h"

#include <stdlib.h>

static bool cancel(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)context, (void)job, (void)done, (void)total;
    return false;
}

static arb_status refuse_save(void *context, const char *path, const void *bytes, size_t size,
                              arb_error *error) {
    (void)context, (void)bytes, (void)size;
    return HOST_ERROR(error, ARB_IO, "cannot save %.200s", path);
}

/* Nothing that a user gives may reach a terminal as a control sequence. */
static void check_printable(const Out *out) {
    for (size_t i = 0; i < out->size; i++) {
        unsigned char c = (unsigned char)out->bytes[i];
        if ((c < ' ' && c != '\n' && c != '\r' && c != '\t') || c == 0x7F) abort();
    }
}

static void ask(const char *const *words, Text input) {
    Harness harness;
    harness_open(&harness);
    harness.host.parallel = NULL;
    harness.host.progress = cancel;
    harness.host.save = refuse_save;
    harness_put(&harness, "-", input);
    arb_status status = arb_run(words, &harness.host);
    if (status != ARB_OK && harness.answers.size + harness.messages.size == 0) abort();
    check_printable(&harness.answers);
    check_printable(&harness.messages);
    harness_close(&harness);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text input = {(const char *)data, (const char *)data + size};
    Text line = scan_field(&input, "\n");
    Words words = {0};
    if (words_from_shell(&words, line, NULL) == ARB_OK) ask(words.list, input);
    words_free(&words);
    return 0;
}
