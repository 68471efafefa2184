#include "cli/card_file.h"

#include "arbitro/magic_cards.h"
#include "cli/json_walk.h"
#include "cli/unzip.h"
#include "commands/files.h"

#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    arb_face_fn *take;
    void *data;
    Unzip unzip;
    Walk walk;
} Reader;

/* An object being read. One at the top of the file may hold the cards, in place of being one. */
typedef struct {
    Reader *reader;
    bool at_top;
    json_t *fields;
} Card;

/* Scryfall's names for a field, and then MTGJSON's. */
static const char *const wanted_keys[] = {"name",     "layout",    "type_line", "oracle_text",
                                          "power",    "toughness", "colors",    "card_faces",
                                          "faceName", "type",      "text"};

static const char *field(const json_t *object, const char *key, const char *other_key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string || !other_key ? string : json_string_value(json_object_get(object, other_key));
}

/* The halves of a flip or an adventure card have the colours of the whole. */
static void read_colours(const json_t *card, const json_t *face, char *letters, size_t most) {
    const json_t *colours = json_object_get(face, "colors");
    if (!colours) colours = json_object_get(card, "colors");
    for (size_t at = 0; at < json_array_size(colours) && at < most; at++) {
        const char *colour = json_string_value(json_array_get(colours, at));
        if (colour && *colour) *letters++ = *colour;
    }
}

static arb_status hand_over_face(const Card *card, const json_t *face, arb_error *error) {
    char colours[sizeof "WUBRG"] = "";
    read_colours(card->fields, face, colours, sizeof colours - 1);
    arb_magic_face plain = {
        .name = field(face, "faceName", "name"),
        .layout = field(card->fields, "layout", NULL),
        .type_line = field(face, "type_line", "type"),
        .text = field(face, "oracle_text", "text"),
        .power = field(face, "power", NULL),
        .toughness = field(face, "toughness", NULL),
        .colours = colours,
    };
    if (!plain.name || !plain.type_line) return ARB_OK;
    return card->reader->take(card->reader->data, &plain, error);
}

static arb_status hand_over_card(const Card *card, arb_error *error) {
    const json_t *faces = json_object_get(card->fields, "card_faces");
    if (json_array_size(faces) == 0) return hand_over_face(card, card->fields, error);
    for (size_t at = 0; at < json_array_size(faces); at++)
        TRY(hand_over_face(card, json_array_get(faces, at), error));
    return ARB_OK;
}

static WalkFn read_list;

static arb_status read_field(Walk *walk, const char *key, void *data, arb_error *error) {
    Card *card = data;
    if (card->at_top && !strcmp(key, "data")) {
        char next;
        TRY(walk_peek(walk, &next, error));
        if (next == '{') return walk_each(walk, read_list, card->reader, error); /* MTGJSON's */
        return read_list(walk, key, card->reader, error);
    }
    for (size_t at = 0; at < COUNT_OF(wanted_keys); at++) {
        if (strcmp(key, wanted_keys[at]) != 0) continue;
        json_t *value;
        TRY(walk_load(walk, &value, error));
        return json_object_set_new(card->fields, key, value) == 0 ? ARB_OK : FAIL_MEMORY(error);
    }
    return walk_skip(walk, error);
}

static arb_status read_object(Reader *reader, bool at_top, arb_error *error) {
    char next;
    TRY(walk_peek(&reader->walk, &next, error));
    if (next != '{') return walk_refuse(&reader->walk, "a card of Scryfall's or MTGJSON's", error);
    Card card = {reader, at_top, json_object()};
    if (!card.fields) return FAIL_MEMORY(error);
    arb_status status = walk_each(&reader->walk, read_field, &card, error);
    if (status == ARB_OK) status = hand_over_card(&card, error);
    json_decref(card.fields);
    return status;
}

static arb_status read_card(Walk *walk, const char *key, void *reader, arb_error *error) {
    (void)walk;
    (void)key;
    return read_object(reader, false, error);
}

static arb_status read_list(Walk *walk, const char *key, void *reader, arb_error *error) {
    (void)key;
    char next;
    TRY(walk_peek(walk, &next, error));
    if (next != '[') return walk_refuse(walk, "a list of cards, as in AtomicCards", error);
    return walk_each(walk, read_card, reader, error);
}

static arb_status read_file(Reader *reader, arb_error *error) {
    for (;;) {
        char next;
        TRY(walk_peek(&reader->walk, &next, error));
        if (next == 0) return ARB_OK;
        TRY(next == '[' ? read_list(&reader->walk, NULL, reader, error)
                        : read_object(reader, true, error));
    }
}

static uint64_t size_on_disk(const char *path) {
    struct stat facts;
    bool known = strcmp(path, "-") != 0 && stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
    return known ? (uint64_t)facts.st_size : 0;
}

arb_status card_file_read(const arb_host *host, const char *path, arb_face_fn *take, void *data,
                          arb_error *error) {
    File file;
    TRY(file_open(&(Request){.host = host}, path, &file, error));
    Reader *reader = calloc(1, sizeof *reader);
    arb_status status = reader ? ARB_OK : FAIL_MEMORY(error);
    if (reader) {
        reader->take = take;
        reader->data = data;
        reader->unzip = (Unzip){host, file.handle, "Reading cards", size_on_disk(path)};
        reader->walk.decoder = (Decoder){unzip_read, &reader->unzip};
        status = read_file(reader, error);
        if (status != ARB_OK && status != ARB_IO) file_blame(path, error);
        unzip_end(&reader->unzip);
        out_free(&reader->walk.value);
        free(reader);
    }
    file_close(&file);
    return status;
}
