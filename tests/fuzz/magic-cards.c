/* Any bytes may be a card file or a stored index. Listing the cards reads each one's rules text. */
#include "cli/card_file.h"
#include "commands/magic/card_source.h"
#include "support/ask.h"

#include <stdlib.h>

/* A changed index seldom has the right checksum, and the released readers do not look at it. */
static void read_unchecked(Text bytes) {
    CardIndex index;
    if (card_index_open_quickly(bytes, &index, NULL) != ARB_OK) return;
    for (uint32_t key = 0; key < 100; key++) card_index_find_printing(&index, key, &(Face){0});
    for (size_t at = 0; at < index.count; at++) {
        Face face = card_index_face(&index, at);
        if (face.front_cost && strlen(face.front_cost) >= text_size(bytes)) abort();
        arb_magic_cards cards = {bytes.at, text_size(bytes)};
        arb_magic_creature creature;
        if (at < 4) arb_magic_creature_read(face.name, &cards, &creature, NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text bytes = {(const char *)data, (const char *)data + size};
    read_unchecked(bytes);
    Harness harness;
    harness_open(&harness);
    harness.host.read_cards = card_file_read;
    harness_put(&harness, "data/" CARD_INDEX_FILE, bytes);
    harness_put(&harness, "cards", bytes);
    harness_ask(&harness, "magic cards import cards");
    bool imported = harness.status == ARB_OK;
    harness_ask(&harness, "magic cards search ga --json");
    if (imported && harness.status != ARB_OK) abort();
    harness_ask(&harness, "magic board -a 'Gatstaf Howler 3/3'");
    harness_ask(&harness, "magic card Gatstaff");
    harness_close(&harness);
    return 0;
}
