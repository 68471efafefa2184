/* Whatever an outside program answers in the arena, it is a card, a swap or a refusal. */
#include "commands/briscola/contestant.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text answer = {(const char *)data, (const char *)data + size};
    arb_card card = ARB_NO_CARD;
    Refusal error;
    if (contestant_read_answer(answer, &card, &error) != ARB_OK) return 0;
    if (card >= ARB_DECK_SIZE && card != ARB_SWAP) abort();
    return 0;
}
