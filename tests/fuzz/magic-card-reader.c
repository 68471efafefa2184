/* Any bytes give one index and one refusal, in whatever chunks they reach the reader. */
#include "arbitro/magic_cards.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    arb_magic_import *import;
    arb_magic_cards cards; /* after a refusal, those before the fault */
    arb_error error;
} Outcome;

/* Each chunk has from `least` to `most` bytes. */
static Outcome read_in_chunks(const uint8_t *data, size_t size, size_t least, size_t most) {
    Outcome outcome = {arb_magic_import_new()};
    arb_magic_card_reader *reader = arb_magic_card_reader_new(outcome.import);
    arb_status status = ARB_OK;
    for (size_t at = 0, chunk; status == ARB_OK && at < size; at += chunk) {
        chunk = least + (size_t)(random_mix(size + at) % (most - least + 1));
        if (chunk > size - at) chunk = size - at;
        status = arb_magic_card_reader_feed(reader, data + at, chunk, &outcome.error);
    }
    if (status == ARB_OK) status = arb_magic_card_reader_finish(reader, &outcome.error);
    arb_magic_card_reader_free(reader);
    if (status != ARB_OK && status != ARB_SYNTAX && status != ARB_LIMIT) abort();
    if (arb_magic_import_finish(outcome.import, &outcome.cards, NULL) != ARB_OK) abort();
    return outcome;
}

static void compare(const Outcome *whole, Outcome cut) {
    if (cut.error.status != whole->error.status ||
        strcmp(cut.error.message, whole->error.message) != 0 ||
        cut.cards.size != whole->cards.size ||
        memcmp(cut.cards.bytes, whole->cards.bytes, cut.cards.size) != 0)
        abort();
    arb_magic_import_free(cut.import);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Outcome whole = read_in_chunks(data, size, size, size);
    compare(&whole, read_in_chunks(data, size, 1, 1));
    compare(&whole, read_in_chunks(data, size, 1, 300));
    arb_magic_import_free(whole.import);
    return 0;
}
