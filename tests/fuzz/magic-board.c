/* Every creature of a board file that is accepted is written in notation that reads back. */
#include "magic/notation/describe.h"

#include <stdlib.h>

static void check_round_trip(Creature creature) {
    creature.states &= ~(uint32_t)ARB_MAGIC_HOME;
    Out out = {0};
    creature_write(&out, &creature, &(CardShelf){0});
    out_char(&out, 0);
    Creature again;
    if (arb_magic_creature_read(out.bytes, NULL, &again, NULL) != ARB_OK) abort();
    if (creature_compare(&creature, &again) != 0) abort();
    out_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Board board;
    arb_error error = {0};
    if (arb_magic_board_read((const char *)data, size, NULL, &board, &error) != error.status)
        abort();
    for (size_t role = 0; role < COUNT_OF(board.sides); role++) {
        const Creature *creatures = board.sides[role].creatures;
        for (size_t at = 0; at < board.sides[role].count; at++)
            if (at == 0 || creature_compare(&creatures[at - 1], &creatures[at]) != 0)
                check_round_trip(creatures[at]);
    }
    arb_magic_board_free(&board);
    return 0;
}
