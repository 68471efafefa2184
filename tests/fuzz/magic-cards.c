/* Any bytes may be a card file or a stored index. Listing the cards reads each one's rules text. */
#include "cli/card_file.h"
#include "commands/magic/card_source.h"
#include "support/ask.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text bytes = {(const char *)data, (const char *)data + size};
    Desk desk;
    desk_open(&desk);
    desk.host.read_cards = card_file_read;
    desk_put(&desk, "data/" CARD_INDEX_FILE, bytes);
    desk_put(&desk, "cards", bytes);
    desk_ask(&desk, "magic cards import cards");
    bool imported = desk.status == ARB_OK;
    desk_ask(&desk, "magic cards search ga --json");
    if (imported && desk.status != ARB_OK) abort();
    desk_ask(&desk, "magic board -a 'Gatstaf Howler 3/3'");
    desk_ask(&desk, "magic card Gatstaff");
    desk_close(&desk);
    return 0;
}
