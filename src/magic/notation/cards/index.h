/* The card index as it is stored. It keeps cards as printed, so that a release that understands
 * more of their text needs no new import. Numbers are 32 bits, low byte first.
 *
 *   header   INDEX_MAGIC, the version, the number of records, the size of the whole index
 *   records  each INDEX_FIELDS strings ended by zeros: the name's key, the name, the type line,
 *            the rules text, power, toughness and colours
 *   table    the offset of each record, in the order of their keys */
#ifndef MAGIC_CARDS_INDEX_H
#define MAGIC_CARDS_INDEX_H

#include "magic/notation/cards/face.h"

#define INDEX_MAGIC "ARBCARDS"

enum {
    INDEX_VERSION = 1,
    INDEX_VERSION_AT = 8,
    INDEX_COUNT_AT = 12,
    INDEX_SIZE_AT = 16,
    INDEX_HEADER_SIZE = 20,
    INDEX_NUMBER_SIZE = 4,
    INDEX_FIELDS = 7,
    INDEX_SIZE_LIMIT = 64 << 20
};

/* All zeros is an index of no cards. */
typedef struct {
    const char *bytes;
    size_t count, table_at;
} CardIndex;

/* Checks what can be checked at once. The records are bounded as they are read. */
arb_status card_index_open(Text bytes, CardIndex *index, Refusal *error);

const char *card_index_key(const CardIndex *index, size_t at);
Face card_index_face(const CardIndex *index, size_t at);

/* The first record whose key is not before this one; `count` when there is none. */
size_t card_index_seek(const CardIndex *index, const char *key);

#endif
