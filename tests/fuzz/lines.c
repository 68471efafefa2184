/* The text reader gives the same lines however its input is cut up, and what it gives is safe for
 * the cleaners that come after it. */
#include "core/lines.h"
#include "core/cells.h"
#include "core/names.h"
#include "core/out.h"
#include "core/pair.h"

#include <stdlib.h>

typedef struct {
    Text rest;
    size_t step;
} Source;

static arb_status read_some(void *data, char *bytes, size_t capacity, size_t *size,
                            Refusal *error) {
    (void)error;
    Source *source = data;
    *size = text_size(source->rest);
    if (*size > source->step) *size = source->step;
    if (*size > capacity) *size = capacity;
    memcpy(bytes, source->rest.at, *size);
    source->rest.at += *size;
    return ARB_OK;
}

static bool is_even(Text operand, void *state) {
    (void)state;
    return text_size(operand) % 2 == 0;
}

static void use_line(Text line) {
    char key[NAME_KEY_SIZE], *room = malloc(text_size(line) + 1);
    if (!room || name_key(line, key) >= sizeof key) abort();
    if (text_size(cells_unwrap(line, room)) > text_size(line)) abort();
    Text pair[2];
    if (pair_split(line, "sides", is_even, NULL, pair, NULL) == ARB_OK) {
        if (pair[0].at < line.at || pair[0].end > pair[1].at || pair[1].end > line.end) abort();
    }
    free(room);
}

static Out read_all(Source source, bool use) {
    Out seen = {0};
    Lines *lines = lines_new(read_some, &source);
    Line line;
    Refusal error;
    while (lines_next(lines, &line, &error)) {
        out_integer(&seen, line.status);
        if (line.status != ARB_OK) continue;
        out_bytes(&seen, line.text.at, text_size(line.text));
        if (use) use_line(line.text);
    }
    out_integer(&seen, line.status);
    lines_free(lines);
    return seen;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text bytes = {(const char *)data, (const char *)data + size};
    Out whole = read_all((Source){bytes, SIZE_MAX}, true);
    Out pieces = read_all((Source){bytes, 1 + size % 7}, false);
    if (whole.size != pieces.size || memcmp(whole.bytes, pieces.bytes, whole.size) != 0) abort();
    out_free(&whole);
    out_free(&pieces);
    return 0;
}
