/* The one reader of card files. It takes a file in chunks of any size, holds one card at a time,
 * and adds each face to an import. The file is Scryfall's cards (one, an array, JSON Lines or a
 * list object) or MTGJSON's (by name, by set, or one set), in UTF-8 or UTF-16, and not packed. */
#ifndef MAGIC_CARD_FILE_READER_H
#define MAGIC_CARD_FILE_READER_H

#include "core/refusal.h"
#include "magic/notation/cards/import.h"

typedef struct arb_magic_card_reader CardReader;

/* NULL when out of memory. The import must outlast the reader. */
CardReader *card_reader_new(arb_magic_import *import);
void card_reader_free(CardReader *reader);

/* A fault may be found some chunks after the one that holds it. Its refusal has its line. After a
 * refusal, or the end, a reader refuses everything. */
arb_status card_reader_feed(CardReader *reader, Text chunk, Refusal *error);
arb_status card_reader_end(CardReader *reader, Refusal *error);

/* Whether what was read is some of the pages of a Scryfall search, and not all of them. */
bool card_reader_lacks_pages(const CardReader *reader);

#endif
