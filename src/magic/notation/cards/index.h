/* The card index as it is stored. It keeps cards as printed, so that a release that understands
 * more of their text needs no new import. Numbers have their low byte first.
 *
 *   header   INDEX_MAGIC; in 32 bits each the version, the number of records and the size of the
 *            whole index; in 64 bits the checksum of all that follows; in 32 the number of ids
 *   records  each a string for every RecordField, ended by a zero
 *   table    the 32-bit offset of each record, in the order of their keys, cards before tokens
 *   ids      in 32 bits each an arena_key and the offset of its record, in the order of those keys
 *
 * Version 2 has no ids, nor their number. Version 1 also has no checksum and no tokens, and its
 * records end with the colours. */
#ifndef MAGIC_CARDS_INDEX_H
#define MAGIC_CARDS_INDEX_H

#include "magic/notation/cards/face.h"

#define INDEX_MAGIC "ARBCARDS"
#define INDEX_TOKEN_MARK "T"
#define INDEX_UNKNOWN_COST "?"

enum {
    INDEX_VERSION = 3,
    INDEX_VERSION_AT = 8,
    INDEX_COUNT_AT = 12,
    INDEX_SIZE_AT = 16,
    INDEX_CHECKSUM_AT = 20,
    INDEX_ID_COUNT_AT = 28,
    INDEX_HEADER_SIZE = 32,
    INDEX_NUMBER_SIZE = 4,
    INDEX_ID_SIZE = 2 * INDEX_NUMBER_SIZE,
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
    size_t count, table_at, id_count;
    uint32_t version;
} CardIndex;

/* Card files give one of Arena's ids to a whole printing. It stands for the first face. */
static inline uint32_t arena_key(uint32_t id, bool is_later_face) {
    return id << 1 | is_later_face;
}

/* Refuses an index that is damaged anywhere, which takes a pass over all of it. */
arb_status card_index_open(Text bytes, CardIndex *index, Refusal *error);

/* Checks only the header. That is safe, since the records are bounded as they are read. */
arb_status card_index_open_quickly(Text bytes, CardIndex *index, Refusal *error);

/* Fills in the header of an index whose records, table and ids have been written. */
void card_index_seal(char *bytes, size_t size, size_t count, size_t id_count);
void card_index_set_number(char *bytes, size_t number);

const char *card_index_key(const CardIndex *index, size_t at);
Face card_index_face(const CardIndex *index, size_t at);

/* The first record whose key is not before this one; `count` when there is none. */
size_t card_index_seek(const CardIndex *index, const char *key);

/* False if no face has that arena_key. */
bool card_index_find_printing(const CardIndex *index, uint32_t key, Face *face);

#endif
