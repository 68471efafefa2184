/* Any bytes may be Arena's log. They give one answer in whatever chunks they are read, and each
 * board that is written for them reads back. */
#include "arbitro/magic.h"
#include "support/ask.h"

#include <stdlib.h>

static const char cards[] =
    "[{\"arena_id\":1,\"name\":\"Lord\",\"type_line\":\"Creature\",\"power\":\"2\",\"toughness\":"
    "\"2\","
    "\"oracle_text\":\"Other creatures you control get +1/+1 and have flying.\"},"
    "{\"arena_id\":2,\"name\":\"Blade\",\"type_line\":\"Artifact Equipment\","
    "\"oracle_text\":\"Equipped creature gets +2/+0.\"},"
    "{\"arena_id\":3,\"name\":\"Cart\",\"type_line\":\"Artifact "
    "Vehicle\",\"power\":\"3\",\"toughness\":\"3\","
    "\"oracle_text\":\"Crew 1\"},"
    "{\"arena_id\":4,\"name\":\"Sage\",\"type_line\":\"Creature\",\"power\":\"*\",\"toughness\":"
    "\"1\","
    "\"oracle_text\":\"Sage's power is equal to the number of cards in your hand.\"},"
    "{\"arena_id\":5,\"name\":\"Grow\",\"type_line\":\"Instant\",\"mana_cost\":\"{G}\","
    "\"oracle_text\":\"Target creature gets +3/+3 until end of turn.\"}]";

static void read_boards(const arb_magic_log *log, size_t game, size_t turn) {
    for (arb_magic_log_step step = ARB_MAGIC_BEFORE_ATTACK; step <= ARB_MAGIC_BEFORE_DAMAGE;
         step++) {
        char *text;
        arb_magic_position *position;
        if (arb_magic_log_board(log, game, turn, step, NULL, &text, NULL) != ARB_OK) continue;
        if (arb_magic_position_read(text, strlen(text), NULL, &position, NULL) != ARB_OK) abort();
        arb_magic_position_free(position);
        arb_magic_log_board_free(text);
    }
}

static void read_through_api(const uint8_t *data, size_t size) {
    arb_magic_log *log = arb_magic_log_new();
    if (arb_magic_log_feed(log, data, size, NULL) == ARB_OK) arb_magic_log_finish(log, NULL);
    arb_magic_log_game found;
    for (size_t game = 0; arb_magic_log_get_game(log, game, &found); game++)
        for (size_t turn = 0; turn < found.turn_count; turn++) read_boards(log, game, turn);
    arb_magic_log_free(log);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_through_api(data, size);
    Harness harness;
    harness_open(&harness);
    harness_put(&harness, "log", (Text){(const char *)data, (const char *)data + size});
    harness_put(&harness, "cards", text_of(cards));
    char *whole = strdup(harness_ask(&harness, "magic log log --unfinished --no-review --json"));
    harness.read_size = 2 + size % 97;
    if (strcmp(whole, harness_ask(&harness, "magic log log --unfinished --no-review --json")) != 0)
        abort();
    harness.read_size = 0;
    harness_ask(&harness, size % 2 ? "magic log log --unfinished --budget 2000 --cards cards --json"
                                   : "magic log log --unfinished --budget 2000 --explain");
    free(whole);
    harness_close(&harness);
    return 0;
}
