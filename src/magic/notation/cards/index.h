/* The card index as it is stored. It keeps cards as printed, so that a release that understands
 * more of their text needs no new import. Numbers have their low byte first.
 *
 *   header   INDEX_MAGIC; in 32 bits each the version, the number of records and the size of the
 *            whole index; in 64 bits the checksum of all that follows
 *   records  each a string for every RecordField, ended by a zero
 *   table    the 32-bit offset of each record, in the order of their keys, cards before tokens
 *
 * Version 1 has no checksum and no tokens, and its records end with the colours. */
#ifndef MAGIC_CARDS_INDEX_H
#define MAGIC_CARDS_INDEX_H

#include "magic/notation/cards/face.h"

#define INDEX_MAGIC "ARBCARDS"
#define INDEX_TOKEN_MARK "T"
#define INDEX_UNKNOWN_COST "?"

enum {
    INDEX_VERSION = 2,
    INDEX_VERSION_AT = 8,
    INDEX_COUNT_AT = 12,
    INDEX_SIZE_AT = 16,
    INDEX_CHECKSUM_AT = 20,
    INDEX_HEADER_SIZE = 28,
    INDEX_NUMBER_SIZE = 4,
    INDEX_SIZE_LIMIT = 64 << 20
};

typedef enum {
    RECORD_KEY, /* of the name */
    RECORD_NAME,
    RECORD_TYPE_LINE,
    RECORD_TEXT,
    RECORD_POWER,
    RECORD_TOUGHNESS,
    RECORD_COLOURS,
    RECORD_TOKEN_MARK, /* empty for a card */
    RECORD_COST,
    RECORD_LAYOUT,
    RECORD_FRONT_KEY, /* of the face that this one transforms or flips from, or empty */
    RECORD_FIELD_COUNT
} RecordField;

/* All zeros is an index of no cards. */
typedef struct {
    const char *bytes;
    size_t count, table_at;
    uint32_t version;
} CardIndex;

/* Refuses an index that is damaged anywhere, which takes a pass over all of it. */
arb_status card_index_open(Text bytes, CardIndex *index, Refusal *error);

/* Checks only the header. That is safe, since the records are bounded as they are read. */
arb_status card_index_open_quickly(Text bytes, CardIndex *index, Refusal *error);

/* Fills in the header of an index whose records and table have been written. */
void card_index_seal(char *bytes, size_t size, size_t count);
void card_index_set_number(char *bytes, size_t number);

const char *card_index_key(const CardIndex *index, size_t at);
Face card_index_face(const CardIndex *index, size_t at);

/* The first record whose key is not before this one; `count` when there is none. */
size_t card_index_seek(const CardIndex *index, const char *key);

#endif
