/* Every creature of a board file that is accepted is written in notation that reads back. */
#include "magic/model/check.h"
#include "magic/notation/board_file.h"
#include "magic/notation/describe.h"

#include <stdlib.h>

static void check_round_trip(Permanent creature, CardDatabase *cards) {
    creature.states &= ~(uint32_t)ARB_MAGIC_HOME;
    Out out = {0};
    creature_write(&out, &creature);
    Permanent again;
    if (creature_read(out_contents(&out), cards, &again, NULL) != ARB_OK) abort();
    if (creature_compare(&creature, &again) != 0) abort();
    out_free(&out);
}

static void check_creatures(const Player *player, CardDatabase *cards) {
    const Permanent *creatures = player->creatures;
    for (size_t at = 0; at < player->creature_count; at++)
        if (at == 0 || creature_compare(&creatures[at - 1], &creatures[at]) != 0)
            check_round_trip(creatures[at], cards);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text bytes = {(const char *)data, (const char *)data + size};
    Position position = position_empty();
    Refusal error = {0};
    Warnings warnings = {0};
    CardDatabase cards = {.warnings = &warnings};
    arb_status status = board_read(bytes, &cards, &position, &error);
    if (status == ARB_OK) status = position_check(&position, &error);
    if (status != error.status || (status == ARB_OK && !position_ok(&position))) abort();
    for (size_t role = 0; status == ARB_OK && role < PLAYER_COUNT; role++)
        check_creatures(&position.players[role], &cards);
    position_free(&position);
    cards_forget_labels(&cards);
    warnings_free(&warnings);
    return 0;
}
