#include "magic/notation/cards/import.h"

#include "core/checksum.h"
#include "core/clean.h"
#include "core/names.h"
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
    free(import->ids.items);
    free(import);
}

static bool is_token(const Face *face) {
    Text types = text_of(face->type_line);
    return !strcmp(face->layout, "token") || !strcmp(face->layout, "double_faced_token") ||
           scan_phrase(&types, "token");
}

/* Card files list markers, such as the monarch's, among the tokens. */
static bool is_played(const Face *face) {
    static const char *const skipped[] = {"emblem", "art_series", "front_card",
                                          "planar", "scheme",     "vanguard"};
    for (size_t at = 0; at < COUNT_OF(skipped); at++)
        if (!strcmp(face->layout, skipped[at])) return false;
    Text types = text_of(face->type_line);
    return !face->is_token || !(scan_phrase(&types, "card") || scan_phrase(&types, "emblem"));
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

static void put_colours(Out *out, const char *letters) {
    uint32_t colours = colours_from_letters(letters);
    for (size_t bit = 0; COLOUR_LETTERS[bit]; bit++)
        if (colours >> bit & 1) out_char(out, COLOUR_LETTERS[bit]);
    out_char(out, 0);
}

/* Sets the key of the card's first face, if that is another. */
static bool is_later_face(const char *key, const Printing *printing, char front[NAME_KEY_SIZE]) {
    const char *whole = printing->card_name, *joint = whole ? strstr(whole, " // ") : NULL;
    return joint && name_key((Text){whole, joint}, front) > 0 && strcmp(front, key) != 0;
}

/* The front is named, and its cost not copied, because MTGJSON gives each face on its own. */
static void put_front_key(Out *out, const char *key, const Printing *printing) {
    const char *layout = printing->face.layout;
    bool turns = !strcmp(layout, "transform") || !strcmp(layout, "flip");
    char front[NAME_KEY_SIZE];
    put_string(out, turns && is_later_face(key, printing, front) ? front : "");
}

static arb_status put_record(Out *out, const char *key, const Printing *printing, Refusal *error) {
    const Face *face = &printing->face;
    put_string(out, key);
    put_string(out, face->name);
    put_string(out, face->type_line);
    TRY(put_rules_text(out, text_of(face->text), error));
    put_string(out, face->power);
    put_string(out, face->toughness);
    put_colours(out, face->colours);
    put_string(out, face->is_token ? INDEX_TOKEN_MARK : "");
    put_string(out, face->cost);
    put_string(out, face->layout);
    put_front_key(out, key, printing);
    return out->status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

static const char *field_of(const char *record, RecordField wanted) {
    for (RecordField field = 0; field < wanted; field++) record += strlen(record) + 1;
    return record;
}

/* Of the fields that tell cards apart. The rest may differ between printings or between files, as
 * the layout of a reversible card does, and the first printing's are kept. */
static size_t identity_size(const char *record) {
    return (size_t)(field_of(record, RECORD_COST) - record);
}

/* The slot that holds the same card as the record at `offset`, or the free slot for it. */
static RecordSlot *find_slot(const arb_magic_import *import, size_t offset) {
    const char *record = import->index.bytes + offset;
    size_t size = identity_size(record);
    for (uint64_t hash = checksum((Text){record, record + size}, 0);; hash++) {
        RecordSlot *slot = &import->slots[hash & (import->slot_count - 1)];
        const char *other = import->index.bytes + slot->offset;
        if (slot->offset == 0 || (identity_size(other) == size && !memcmp(other, record, size)))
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

static arb_status fill_face(Face *face, Refusal *error) {
    if (!face->cost) face->cost = INDEX_UNKNOWN_COST;
    const char **fields[] = {&face->name,  &face->layout,    &face->type_line, &face->text,
                             &face->power, &face->toughness, &face->colours,   &face->cost};
    for (size_t at = 0; at < COUNT_OF(fields); at++) {
        if (!*fields[at]) *fields[at] = "";
        if (strlen(*fields[at]) > FIELD_LIMIT)
            return REFUSE(error, ARB_LIMIT, "card-field-too-long",
                          "a part of {card} has more than {most} bytes", text_of(face->name),
                          FIELD_LIMIT);
    }
    /* Or its printings would count as different cards. */
    if (!face_fights(face)) face->power = face->toughness = "";
    face->is_token = is_token(face);
    return ARB_OK;
}

static arb_status add_id(arb_magic_import *import, const char *key, const Printing *printing,
                         uint32_t offset, Refusal *error) {
    if (!printing->arena_id) return ARB_OK;
    char front[NAME_KEY_SIZE];
    ArenaId id = {arena_key(printing->arena_id, is_later_face(key, printing, front)), offset};
    return LIST_ADD(&import->ids, &id) ? ARB_OK : REFUSE_MEMORY(error);
}

arb_status card_import_add_printing(arb_magic_import *import, const Printing *printing,
                                    Refusal *error) {
    /* Growing the index would move the bytes that have been handed out. */
    if (import->finished)
        return REFUSE(error, ARB_USAGE, "import-finished",
                      "a face and an unfinished import are needed");
    Printing filled = *printing;
    const Face *face = &filled.face;
    char key[NAME_KEY_SIZE];
    TRY(fill_face(&filled.face, error));
    /* A name with no key, such as the joke card "_____", could never be asked for. */
    if (!is_played(face) || name_key(text_of(face->name), key) == 0) return ARB_OK;
    if (!reserve_slot(import)) return REFUSE_MEMORY(error);

    size_t offset = import->index.size;
    arb_status status = put_record(&import->index, key, &filled, error);
    size_t table_size =
        (import->records + 1) * INDEX_NUMBER_SIZE + (import->ids.count + 1) * INDEX_ID_SIZE;
    if (status == ARB_OK && import->index.size + table_size > INDEX_SIZE_LIMIT)
        status = REFUSE(error, ARB_LIMIT, "card-index-too-large",
                        "a card index may have at most {most} MB", INDEX_SIZE_LIMIT >> 20);
    RecordSlot *slot = status == ARB_OK ? find_slot(import, offset) : NULL;
    if (slot)
        status =
            add_id(import, key, &filled, slot->offset ? slot->offset : (uint32_t)offset, error);
    if (status != ARB_OK ||
        slot->offset != 0) { /* refused, or another printing of a card that is here */
        if (slot && !filled.is_novelty) slot->is_novelty = false;
        import->index.size = offset;
        return status;
    }
    *slot = (RecordSlot){offset & INT32_MAX, filled.is_novelty};
    import->records++;
    import->creatures += face_fights(face) && !face->is_token;
    return ARB_OK;
}

arb_status card_import_add(arb_magic_import *import, const arb_magic_face *face, Refusal *error) {
    Printing printing = {{face->name, face->layout, face->type_line, face->text, face->power,
                          face->toughness, face->colours}};
    return card_import_add_printing(import, &printing, error);
}

typedef struct {
    const char *key; /* with which the record starts */
    bool is_token, is_novelty;
} Record;

static Record record_in(const Out *index, RecordSlot slot) {
    const char *key = index->bytes + slot.offset;
    return (Record){key, *field_of(key, RECORD_TOKEN_MARK) != 0, slot.is_novelty};
}

/* A token is no namesake of a card. */
static int compare_names(const Record *first, const Record *second) {
    int order = strcmp(first->key, second->key);
    return order != 0 ? order : first->is_token - second->is_token;
}

/* Among namesakes, real cards come first. */
static int compare_records(const void *one, const void *other) {
    const Record *first = one, *second = other;
    int order = compare_names(first, second);
    if (order == 0) order = first->is_novelty - second->is_novelty;
    return order != 0 ? order : (first->key > second->key) - (first->key < second->key);
}

/* Drops the novelties that would hide a real card, and returns how many records are left. */
static size_t drop_namesakes(Record *records, size_t count) {
    size_t kept = 0;
    Record real = {""};
    for (size_t at = 0; at < count; at++) {
        Record record = records[at];
        if (!record.is_novelty) real = record;
        if (!record.is_novelty ||
            (compare_names(&record, &real) != 0 && !cards_has_built_in(record.key)))
            records[kept++] = record;
    }
    return kept;
}

static int compare_ids(const void *one, const void *other) {
    const ArenaId *first = one, *second = other;
    if (first->key != second->key) return first->key > second->key ? 1 : -1;
    return (first->offset > second->offset) - (first->offset < second->offset);
}

static void put_number(Out *index, size_t number) {
    card_index_set_number(index->bytes + index->size, number);
    index->size += INDEX_NUMBER_SIZE;
}

/* Of cards that share an id the first is kept. Returns how many ids there are then. */
static size_t put_ids(arb_magic_import *import) {
    size_t count = 0;
    ArenaId *ids = import->ids.items;
    if (!ids) return 0;
    qsort(ids, import->ids.count, sizeof *ids, compare_ids);
    for (size_t at = 0; at < import->ids.count; at++) {
        if (at > 0 && ids[at].key == ids[at - 1].key) continue;
        put_number(&import->index, ids[at].key);
        put_number(&import->index, ids[at].offset);
        count++;
    }
    return count;
}

static arb_status put_table(arb_magic_import *import, Refusal *error) {
    Out *index = &import->index;
    Record *records = calloc(import->records + 1, sizeof *records);
    if (!records || !out_make_room(index, import->records * INDEX_NUMBER_SIZE +
                                              import->ids.count * INDEX_ID_SIZE)) {
        free(records);
        return REFUSE_MEMORY(error);
    }
    size_t count = 0;
    for (size_t at = 0; at < import->slot_count; at++) {
        RecordSlot slot = import->slots[at];
        if (slot.offset) records[count++] = record_in(index, slot);
    }
    qsort(records, count, sizeof *records, compare_records);
    count = drop_namesakes(records, count);
    for (size_t at = 0; at < count; at++)
        put_number(index, (size_t)(records[at].key - index->bytes));
    free(records);
    size_t id_count = put_ids(import);
    card_index_seal(index->bytes, index->size, count, id_count);
    return ARB_OK;
}

arb_status card_import_finish(arb_magic_import *import, arb_magic_cards *cards, Refusal *error) {
    if (!import->finished) TRY(put_table(import, error));
    import->finished = true;
    *cards = (arb_magic_cards){import->index.bytes, import->index.size};
    return ARB_OK;
}
