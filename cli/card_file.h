/* Scryfall's and MTGJSON's card files. */
#ifndef CLI_CARD_FILE_H
#define CLI_CARD_FILE_H

#include "arbitro/run.h"

/* Hands over every face, holding one card in memory at a time. The file, gzipped or not, is
 * Scryfall's cards (one, an array, JSON Lines or a list object) or MTGJSON's AtomicCards. */
arb_status card_file_read(const arb_host *host, const char *path, arb_face_fn *take, void *data,
                          arb_error *error);

#endif
