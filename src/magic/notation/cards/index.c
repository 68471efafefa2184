#include "magic/notation/cards/index.h"

#include "core/checksum.h"

#include <stdlib.h>

static uint32_t number_at(const char *bytes) {
    const unsigned char *at = (const unsigned char *)bytes;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

void card_index_set_number(char *bytes, size_t number) {
    for (int at = 0; at < INDEX_NUMBER_SIZE; at++) bytes[at] = (char)(number >> 8 * at & 0xFF);
}

enum { CHECKSUM_SIZE = INDEX_ID_COUNT_AT - INDEX_CHECKSUM_AT };

/* From version 3 on, it also stands for the version. */
static void write_checksum(Text index, uint64_t version, char sum[CHECKSUM_SIZE]) {
    uint64_t seed = (version > 2 ? version << 32 : 0) | number_at(index.at + INDEX_COUNT_AT);
    uint64_t value = checksum((Text){index.at + INDEX_ID_COUNT_AT, index.end}, seed);
    card_index_set_number(sum, (uint32_t)value);
    card_index_set_number(sum + INDEX_NUMBER_SIZE, (uint32_t)(value >> 32));
}

void card_index_seal(char *bytes, size_t size, size_t count, size_t id_count) {
    card_index_set_number(bytes + INDEX_VERSION_AT, INDEX_VERSION);
    card_index_set_number(bytes + INDEX_COUNT_AT, count);
    card_index_set_number(bytes + INDEX_SIZE_AT, size);
    card_index_set_number(bytes + INDEX_ID_COUNT_AT, id_count);
    write_checksum((Text){bytes, bytes + size}, INDEX_VERSION, bytes + INDEX_CHECKSUM_AT);
}

static arb_status refuse_damage(Refusal *error) {
    return REFUSE(
        error, ARB_SYNTAX, "card-index-damaged",
        "the card index is damaged; import the cards again, or run \"magic cards update\"");
}

arb_status card_index_open_quickly(Text bytes, CardIndex *index, Refusal *error) {
    size_t size = text_size(bytes);
    if (size < INDEX_CHECKSUM_AT || memcmp(bytes.at, INDEX_MAGIC, strlen(INDEX_MAGIC)) != 0)
        return REFUSE(error, ARB_SYNTAX, "not-a-card-index",
                      "this is not a card index; import the cards again");
    uint32_t version = number_at(bytes.at + INDEX_VERSION_AT);
    if (version > INDEX_VERSION)
        return REFUSE(error, ARB_SYNTAX, "card-index-too-new",
                      "the card index has version {version}, from a later Arbitro; upgrade, or "
                      "import the cards again",
                      version);

    static const size_t header_sizes[] = {0, INDEX_CHECKSUM_AT, INDEX_ID_COUNT_AT,
                                          INDEX_HEADER_SIZE};
    if (version == 0 || number_at(bytes.at + INDEX_SIZE_AT) != size || size < header_sizes[version])
        return refuse_damage(error);
    size_t count = number_at(bytes.at + INDEX_COUNT_AT),
           id_count = version > 2 ? number_at(bytes.at + INDEX_ID_COUNT_AT) : 0;
    uint64_t tables = (uint64_t)count * INDEX_NUMBER_SIZE + (uint64_t)id_count * INDEX_ID_SIZE;
    /* A zero before the table ends any string that starts among the records. */
    if (tables > size - header_sizes[version] || (tables > 0 && bytes.at[size - tables - 1] != 0))
        return refuse_damage(error);
    *index = (CardIndex){bytes.at, count, size - (size_t)tables, id_count, version};
    return ARB_OK;
}

static bool has_checksum(Text bytes, uint32_t version) {
    char sum[CHECKSUM_SIZE];
    if (text_size(bytes) < INDEX_ID_COUNT_AT) return false;
    write_checksum(bytes, version, sum);
    return !memcmp(sum, bytes.at + INDEX_CHECKSUM_AT, sizeof sum);
}

arb_status card_index_open(Text bytes, CardIndex *index, Refusal *error) {
    CardIndex opened;
    TRY(card_index_open_quickly(bytes, &opened, error));
    /* Version 1 has no checksum, so a later index whose version was damaged could pass for it. */
    if (opened.version > 1 ? !has_checksum(bytes, opened.version)
                           : has_checksum(bytes, INDEX_VERSION))
        return refuse_damage(error);
    *index = opened;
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

typedef struct {
    const char *of[RECORD_FIELD_COUNT];
} Record;

static Record record_at(const CardIndex *index, size_t offset) {
    int stored = index->version == 1 ? RECORD_COLOURS + 1 : RECORD_FIELD_COUNT;
    Record record;
    for (int field = 0; field < RECORD_FIELD_COUNT; field++)
        record.of[field] = field < stored ? next_string(index, &offset) : "";
    return record;
}

static const char *cost_of(const CardIndex *index, const Record *record) {
    const char *cost = record->of[RECORD_COST];
    return index->version == 1 || !strcmp(cost, INDEX_UNKNOWN_COST) ? NULL : cost;
}

static const char *find_cost(const CardIndex *index, const char *key) {
    size_t at = *key ? card_index_seek(index, key) : index->count;
    if (at == index->count) return NULL;
    Record record = record_at(index, record_offset(index, at));
    return strcmp(record.of[RECORD_KEY], key) == 0 ? cost_of(index, &record) : NULL;
}

static Face face_at(const CardIndex *index, size_t offset) {
    Record record = record_at(index, offset);
    Face face = {
        .name = record.of[RECORD_NAME],
        .layout = record.of[RECORD_LAYOUT],
        .type_line = record.of[RECORD_TYPE_LINE],
        .text = record.of[RECORD_TEXT],
        .power = record.of[RECORD_POWER],
        .toughness = record.of[RECORD_TOUGHNESS],
        .colours = record.of[RECORD_COLOURS],
        .cost = cost_of(index, &record),
        .is_token = *record.of[RECORD_TOKEN_MARK] != 0,
        .front_cost = find_cost(index, record.of[RECORD_FRONT_KEY]),
    };
    face.lacks_text = index->version == 1 && !face_fights(&face);
    return face;
}

Face card_index_face(const CardIndex *index, size_t at) {
    return face_at(index, record_offset(index, at));
}

static int compare_with_id(const void *key, const void *id) {
    uint32_t wanted = *(const uint32_t *)key, found = number_at(id);
    return (wanted > found) - (wanted < found);
}

bool card_index_find_printing(const CardIndex *index, uint32_t key, Face *face) {
    if (index->id_count == 0) return false;
    const char *ids = index->bytes + index->table_at + index->count * INDEX_NUMBER_SIZE,
               *id = bsearch(&key, ids, index->id_count, INDEX_ID_SIZE, compare_with_id);
    if (id) *face = face_at(index, number_at(id + INDEX_NUMBER_SIZE));
    return id != NULL;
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
