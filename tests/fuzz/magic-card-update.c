/* Any bytes may be a source's listing or checksum, the note of the last download, or what curl
 * prints. An update that is refused stores nothing. */
#include "cli/curl.h"
#include "commands/magic/card_source.h"
#include "support/mirror.h"

#include <stdlib.h>

static uint64_t read_clock(void *context) {
    (void)context;
    return 100000;
}

static void update(Text bytes, const char *question) {
    Harness harness;
    harness_open(&harness);
    harness.host.download = mirror_download;
    harness.host.clock = read_clock;
    harness_put(&harness, "https://a/bulk", bytes);
    harness_put(&harness, "https://a/cards.sha256", bytes);
    harness_put(&harness, "https://a/cards",
                text_of("{\"name\":\"Elf\",\"type\":\"\",\"power\":\"1\",\"toughness\":\"1\"}"));
    harness_ask(&harness, question);
    bool stored = harness_get(&harness, "data/" CARD_INDEX_FILE).at != NULL;
    if (stored != (harness.status == ARB_OK)) abort();
    if (stored) {
        harness_put(&harness, "data/magic-cards.updated", bytes);
        harness_ask(&harness, question);
        if (harness.status != ARB_OK) abort();
    }
    harness_close(&harness);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text bytes = {(const char *)data, (const char *)data + size};
    update(bytes, "magic cards update --url https://a/bulk");
    update(bytes, "magic cards update --url https://a/cards --source mtgjson");
    Text complaint = curl_read_report(bytes).complaint;
    if (!text_empty(complaint) && (complaint.at < bytes.at || complaint.end > bytes.end)) abort();
    return 0;
}
