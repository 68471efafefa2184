/* What a source says of its card file: Scryfall where it is, and MTGJSON what its checksum is. */
#ifndef MAGIC_CARD_FILE_LISTING_H
#define MAGIC_CARD_FILE_LISTING_H

#include "core/out.h"
#include "core/refusal.h"

enum { SHA256_DIGITS = 64 };

/* Reads Scryfall's bulk-data object, and fills `address` with its jsonl_download_uri and a zero.
 * The caller frees that either way. */
arb_status listing_read_address(Text listing, Out *address, Refusal *error);

/* Reads a .sha256 file: the digits alone, or before a file's name as sha256sum writes them. */
arb_status listing_read_sha256(Text listing, char digits[SHA256_DIGITS + 1], Refusal *error);

#endif
