/* From a source's address to the index of its cards. */
#ifndef COMMANDS_MAGIC_CARD_DOWNLOAD_H
#define COMMANDS_MAGIC_CARD_DOWNLOAD_H

#include "commands/download.h"

/* Sets *index, which the caller frees whether this succeeds or not. `url` is a web address. */
typedef arb_status CardDownload(const Request *request, const char *url, Out *index,
                                Refusal *error);

CardDownload download_from_scryfall; /* whose bulk-data object is at the address */
CardDownload download_from_mtgjson;  /* whose file is there, and its checksum beside it */

#endif
