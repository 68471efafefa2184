/* Any record that is read can be written, read again to the same games, and shown. */
#include "briscola/notation/record.h"
#include "support/ask.h"

#include <stdlib.h>

static void check_round_trip(const Records *records) {
    Records again = {0};
    Out text = {0};
    briscola_records_write(records, &text);
    if (briscola_records_read(out_contents(&text), &(Spelling){0}, &again, NULL) != ARB_OK) abort();
    if (again.count != records->count) abort();
    for (size_t i = 0; i < again.count; i++) {
        const Table *one = &records->games[i].game, *other = &again.games[i].game;
        if (memcmp(one->played, other->played, sizeof one->played) != 0) abort();
        if (memcmp(one->points, other->points, sizeof one->points) != 0) abort();
    }
    free(again.games);
    out_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text bytes = {(const char *)data, (const char *)data + size};
    Records records = {0};
    Refusal error;
    if (briscola_records_read(bytes, &(Spelling){0}, &records, &error) == ARB_OK) {
        check_round_trip(&records);
        Harness harness;
        harness_open(&harness);
        harness_put(&harness, "game", bytes);
        harness_ask(&harness, "briscola replay game --explain");
        if (harness.status != ARB_OK) abort();
        harness_ask(&harness, "briscola replay game --json");
        harness_ask(&harness, "briscola replay game --language pt");
        harness_ask(&harness, "briscola solve game --budget 5000");
        harness_ask(&harness, "briscola best game --level hard");
        harness_ask(&harness, "briscola deal game --seed 1");
        harness_close(&harness);
    }
    free(records.games);
    return 0;
}
