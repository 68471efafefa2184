/* The bracket form stays within its text, and gives only creatures that can duel. */
#include "magic/notation/brackets.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Fighter pair[2];
    Refusal error = {0};
    arb_status status =
        brackets_read((Text){(const char *)data, (const char *)data + size}, pair, &error);
    if (status != error.status) abort();
    for (size_t at = 0; status == ARB_OK && at < COUNT_OF(pair); at++)
        if (pair[at].power < 0 || pair[at].toughness < 1 || pair[at].abilities > ALL_ABILITIES)
            abort();
    return 0;
}
