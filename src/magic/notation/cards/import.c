#include "magic/notation/cards/import.h"

#include "core/clean.h"
#include "core/names.h"
#include "core/random.h"
#include "magic/notation/cards/cards.h"
#include "magic/notation/words/quality_scan.h"

#include <stdlib.h>

enum { FIELD_LIMIT = 16 << 10, FIRST_SLOT_COUNT = 1 << 8 };

arb_magic_import *card_import_new(void) {
    arb_magic_import *import = calloc(1, sizeof *import);
    if (!import) return NULL;
    char header[INDEX_HEADER_SIZE] = INDEX_MAGIC;
    out_bytes(&import->index, header, sizeof header);
    if (import->index.status == ARB_OK) return import;
    card_import_free(import);
    return NULL;
}

void card_import_free(arb_magic_import *import) {
    if (!import) return;
    out_free(&import->index);
    free(import->slots);
    free(import);
}

/* A token shares its name with other tokens and with cards; the rest are never in a combat. */
static bool is_played_card(const Face *face) {
    static const char *const skipped[] = {
        "token", "double_faced_token", "emblem", "art_series", "planar", "scheme", "vanguard"};
    for (size_t at = 0; at < COUNT_OF(skipped); at++)
        if (!strcmp(face->layout, skipped[at])) return false;
    Text types = text_of(face->type_line);
    return !scan_phrase(&types, "token");
}

static void put_string(Out *out, const char *string) { out_bytes(out, string, strlen(string) + 1); }

/* Writes the text made plain, and without its reminders in brackets. */
static arb_status put_rules_text(Out *out, Text text, Refusal *error) {
    if (!out_make_room(out, text_size(text) + 1)) return REFUSE_MEMORY(error);
    char *start = out->bytes + out->size, *to = start;
    while (!text_empty(text)) {
        Text line;
        TRY(text_clean(scan_field(&text, "\r\n"), to, &line, error));
        char *line_start = to;
        for (size_t depth = 0; !text_empty(line); line.at++) {
            /* Only a bracket that closes opens a reminder, so that no text is lost unseen. */
            depth += *line.at == '(' && memchr(line.at, ')', text_size(line));
            while (depth > 0 && to > line_start && to[-1] == ' ') to--;
            if (depth == 0) *to++ = *line.at;
            depth -= depth > 0 && *line.at == ')';
        }
        if (to > line_start) *to++ = '\n';
    }
    out->size += (size_t)(to - start) - (to > start);
    out_char(out, 0);
    return ARB_OK;
}

/* A card that cannot fight is kept by its name and types alone, to refuse it by. */
static arb_status put_record(Out *out, const char *key, const Face *face, Refusal *error) {
    bool fights = face_fights(face);
    put_string(out, key);
    put_string(out, face->name);
    put_string(out, face->type_line);
    TRY(put_rules_text(out, text_of(fights ? face->text : ""), error));
    put_string(out, fights ? face->power : "");
    put_string(out, fights ? face->toughness : "");
    uint32_t colours = fights ? colours_from_letters(face->colours) : 0;
    for (size_t bit = 0; COLOUR_LETTERS[bit]; bit++)
        if (colours >> bit & 1) out_char(out, COLOUR_LETTERS[bit]);
    out_char(out, 0);
    return out->status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

static size_t record_size(const char *record) {
    const char *end = record;
    for (int field = 0; field < INDEX_FIELDS; field++) end += strlen(end) + 1;
    return (size_t)(end - record);
}

/* The slot that holds a record equal to the one at `offset`, or the free slot for it. */
static RecordSlot *find_slot(const arb_magic_import *import, size_t offset) {
    const char *record = import->index.bytes + offset;
    size_t size = record_size(record);
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at++) hash = hash * 1000003 + (unsigned char)record[at];
    for (hash = random_mix(hash);; hash++) {
        RecordSlot *slot = &import->slots[hash & (import->slot_count - 1)];
        const char *other = import->index.bytes + slot->offset;
        if (slot->offset == 0 || (record_size(other) == size && !memcmp(other, record, size)))
            return slot;
    }
}

static bool reserve_slot(arb_magic_import *import) {
    if (2 * import->records < import->slot_count) return true;
    RecordSlot *old = import->slots;
    size_t old_count = import->slot_count, count = old ? 2 * old_count : FIRST_SLOT_COUNT;
    RecordSlot *slots = calloc(count, sizeof *slots);
    if (!slots) return false;
    import->slots = slots;
    import->slot_count = count;
    for (size_t at = 0; old && at < old_count; at++)
        if (old[at].offset) *find_slot(import, old[at].offset) = old[at];
    free(old);
    return true;
}

static arb_status fill_face(const Face *given, Face *face, Refusal *error) {
    *face = *given;
    const char **fields[] = {&face->name,  &face->layout,    &face->type_line, &face->text,
                             &face->power, &face->toughness, &face->colours};
    for (size_t at = 0; at < COUNT_OF(fields); at++) {
        if (!*fields[at]) *fields[at] = "";
        if (strlen(*fields[at]) > FIELD_LIMIT)
            return REFUSE(error, ARB_LIMIT, "card-field-too-long",
                          "a part of {card} has more than {most} bytes", text_of(face->name),
                          FIELD_LIMIT);
    }
    /* Or its printings would count as different cards. */
    if (face_is_spell(face)) face->power = face->toughness = "";
    return ARB_OK;
}

static arb_status add(arb_magic_import *import, const Face *face, bool is_novelty, Refusal *error) {
    /* Growing the index would move the bytes that have been handed out. */
    if (import->finished)
        return REFUSE(error, ARB_USAGE, "import-finished",
                      "a face and an unfinished import are needed");
    Face filled;
    char key[NAME_KEY_SIZE];
    TRY(fill_face(face, &filled, error));
    /* A name with no key, such as the joke card "_____", could never be asked for. */
    if (!is_played_card(&filled) || name_key(text_of(filled.name), key) == 0) return ARB_OK;
    if (!reserve_slot(import)) return REFUSE_MEMORY(error);

    size_t offset = import->index.size;
    arb_status status = put_record(&import->index, key, &filled, error);
    size_t table_size = (import->records + 1) * INDEX_NUMBER_SIZE;
    if (status == ARB_OK && import->index.size + table_size > INDEX_SIZE_LIMIT)
        status = REFUSE(error, ARB_LIMIT, "card-index-too-large",
                        "a card index may have at most {most} MB", INDEX_SIZE_LIMIT >> 20);
    RecordSlot *slot = status == ARB_OK ? find_slot(import, offset) : NULL;
    if (!slot || slot->offset != 0) { /* refused, or another printing of a card that is here */
        if (slot && !is_novelty) slot->is_novelty = false;
        import->index.size = offset;
        return status;
    }
    *slot = (RecordSlot){offset & INT32_MAX, is_novelty};
    import->records++;
    import->creatures += face_fights(&filled);
    return ARB_OK;
}

arb_status card_import_add(arb_magic_import *import, const Face *face, Refusal *error) {
    return add(import, face, false, error);
}

arb_status card_import_add_novelty(arb_magic_import *import, const Face *face, Refusal *error) {
    return add(import, face, true, error);
}

static void set_number(char *bytes, size_t number) {
    for (int at = 0; at < INDEX_NUMBER_SIZE; at++) bytes[at] = (char)(number >> 8 * at & 0xFF);
}

typedef struct {
    const char *key; /* with which the record starts */
    bool is_novelty;
} Record;

/* Among those with one key, real cards come first. */
static int compare_records(const void *one, const void *other) {
    const Record *first = one, *second = other;
    int order = strcmp(first->key, second->key);
    if (order == 0) order = first->is_novelty - second->is_novelty;
    return order != 0 ? order : (first->key > second->key) - (first->key < second->key);
}

/* Drops the novelties that would hide a real card, and returns how many records are left. */
static size_t drop_namesakes(Record *records, size_t count) {
    size_t kept = 0;
    const char *real = "";
    for (size_t at = 0; at < count; at++) {
        Record record = records[at];
        if (!record.is_novelty) real = record.key;
        if (!record.is_novelty ||
            (strcmp(record.key, real) != 0 && !cards_has_built_in(record.key)))
            records[kept++] = record;
    }
    return kept;
}

static arb_status put_table(arb_magic_import *import, Refusal *error) {
    Out *index = &import->index;
    Record *records = calloc(import->records + 1, sizeof *records);
    if (!records || !out_make_room(index, import->records * INDEX_NUMBER_SIZE)) {
        free(records);
        return REFUSE_MEMORY(error);
    }
    size_t count = 0;
    for (size_t at = 0; at < import->slot_count; at++) {
        RecordSlot slot = import->slots[at];
        if (slot.offset) records[count++] = (Record){index->bytes + slot.offset, slot.is_novelty};
    }
    qsort(records, count, sizeof *records, compare_records);
    count = drop_namesakes(records, count);
    for (size_t at = 0; at < count; at++, index->size += INDEX_NUMBER_SIZE)
        set_number(index->bytes + index->size, (size_t)(records[at].key - index->bytes));
    free(records);

    set_number(index->bytes + INDEX_VERSION_AT, INDEX_VERSION);
    set_number(index->bytes + INDEX_COUNT_AT, count);
    set_number(index->bytes + INDEX_SIZE_AT, index->size);
    return ARB_OK;
}

arb_status card_import_finish(arb_magic_import *import, arb_magic_cards *cards, Refusal *error) {
    if (!import->finished) TRY(put_table(import, error));
    import->finished = true;
    *cards = (arb_magic_cards){import->index.bytes, import->index.size};
    return ARB_OK;
}
