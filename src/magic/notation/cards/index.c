#include "magic/notation/cards/index.h"

#include <inttypes.h>

static uint32_t number_at(const char *bytes) {
    const unsigned char *at = (const unsigned char *)bytes;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

arb_status card_index_open(Text bytes, CardIndex *index, Refusal *error) {
    size_t size = text_size(bytes);
    if (size < INDEX_HEADER_SIZE || memcmp(bytes.at, INDEX_MAGIC, strlen(INDEX_MAGIC)) != 0)
        return REFUSE(error, ARB_SYNTAX, "not-a-card-index",
                      "this is not a card index; import the cards again");
    uint32_t version = number_at(bytes.at + INDEX_VERSION_AT);
    if (version > INDEX_VERSION)
        return REFUSE(error, ARB_SYNTAX, "card-index-too-new",
                      "the card index has version {version}, from a later Arbitro; upgrade, or "
                      "import the cards again",
                      version);

    size_t count = number_at(bytes.at + INDEX_COUNT_AT);
    bool whole = version > 0 && number_at(bytes.at + INDEX_SIZE_AT) == size &&
                 count <= (size - INDEX_HEADER_SIZE) / INDEX_NUMBER_SIZE;
    /* A zero before the table ends any string that starts among the records. */
    if (!whole || (count > 0 && bytes.at[size - count * INDEX_NUMBER_SIZE - 1] != 0))
        return REFUSE(error, ARB_SYNTAX, "card-index-damaged",
                      "the card index is damaged; import the cards again");
    *index = (CardIndex){bytes.at, count, size - count * INDEX_NUMBER_SIZE};
    return ARB_OK;
}

/* The string at *offset, which moves on to the next. Past the records, every string is empty. */
static const char *next_string(const CardIndex *index, size_t *offset) {
    if (*offset >= index->table_at) return "";
    const char *string = index->bytes + *offset;
    *offset += strlen(string) + 1;
    return string;
}

static size_t record_offset(const CardIndex *index, size_t at) {
    return number_at(index->bytes + index->table_at + at * INDEX_NUMBER_SIZE);
}

const char *card_index_key(const CardIndex *index, size_t at) {
    size_t offset = record_offset(index, at);
    return next_string(index, &offset);
}

Face card_index_face(const CardIndex *index, size_t at) {
    size_t offset = record_offset(index, at);
    Face face = {.layout = ""};
    next_string(index, &offset);
    face.name = next_string(index, &offset);
    face.type_line = next_string(index, &offset);
    face.text = next_string(index, &offset);
    face.power = next_string(index, &offset);
    face.toughness = next_string(index, &offset);
    face.colours = next_string(index, &offset);
    return face;
}

size_t card_index_seek(const CardIndex *index, const char *key) {
    size_t low = 0, high = index->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(card_index_key(index, middle), key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
