#include "magic/notation/card_file/reader.h"

#include "core/json_input/json_stream.h"
#include "core/json_input/json_text.h"
#include "core/numbers.h"
#include "magic/notation/card_file/card_fields.h"

#include <assert.h>
#include <stdlib.h>

/* The objects and arrays that are entered. Whatever else a file holds is passed over. */
typedef enum {
    IN_FILE,
    IN_OUTER_OBJECT, /* a card, or what holds the cards under "data" */
    IN_DATA,         /* MTGJSON's "data": cards by their names, sets by their codes, or one set */
    IN_ENTRY,        /* an object in it: a set, or a card as in AllIdentifiers */
    IN_CARD_LIST,
    IN_FACE_LIST, /* one card of MTGJSON's, where each face is written as a card */
    IN_CARD,
    IN_CARD_FACES, /* Scryfall's "card_faces" */
    IN_FACE,
    IN_COLOURS,
    IN_PROMO_TYPES,
    IN_IDENTIFIERS, /* MTGJSON's */
    PART_COUNT      /* no part holds itself, so this is also the greatest depth */
} Part;

/* What a key introduces: a FieldId, or one of these. */
enum {
    KEY_CARD_FACES = FIELD_COUNT,
    KEY_PROMO_TYPES,
    KEY_MTGJSON_PROMO_TYPES,
    KEY_IDENTIFIERS,
    KEY_MTGJSON_ARENA_ID,
    KEY_SET_TYPE,
    KEY_IS_FUNNY,
    KEY_CARDS,
    KEY_DATA,
    KEY_HAS_MORE,
    KEY_TOTAL_CARDS,
    KEY_OTHER,
    KEY_OF_SET,  /* in "data": any other in lower case, as no card's name or set's code is */
    KEY_NO_CARDS /* and one of a set's lists of other things */
};

enum { KEY_SIZE = 16, COLOUR_LIMIT = 5 };

static const struct {
    char name[KEY_SIZE];
    size_t size;
} keys[KEY_OTHER] = {
#define KEY(name)                                                                                  \
    { name, sizeof(name) - 1 }
    [FIELD_NAME] = KEY("name"),
    [FIELD_FACE_NAME] = KEY("faceName"),
    [FIELD_LAYOUT] = KEY("layout"),
    [FIELD_TYPE_LINE] = KEY("type_line"),
    [FIELD_TYPE] = KEY("type"),
    [FIELD_ORACLE_TEXT] = KEY("oracle_text"),
    [FIELD_TEXT] = KEY("text"),
    [FIELD_MANA_COST] = KEY("mana_cost"),
    [FIELD_MTGJSON_MANA_COST] = KEY("manaCost"),
    [FIELD_POWER] = KEY("power"),
    [FIELD_TOUGHNESS] = KEY("toughness"),
    [FIELD_ARENA_ID] = KEY("arena_id"),
    [FIELD_COLOURS] = KEY("colors"),
    [KEY_CARD_FACES] = KEY("card_faces"),
    [KEY_PROMO_TYPES] = KEY("promo_types"),
    [KEY_MTGJSON_PROMO_TYPES] = KEY("promoTypes"),
    [KEY_IDENTIFIERS] = KEY("identifiers"),
    [KEY_MTGJSON_ARENA_ID] = KEY("mtgArenaId"),
    [KEY_SET_TYPE] = KEY("set_type"),
    [KEY_IS_FUNNY] = KEY("isFunny"),
    [KEY_CARDS] = KEY("cards"),
    [KEY_DATA] = KEY("data"),
    [KEY_HAS_MORE] = KEY("has_more"),
    [KEY_TOTAL_CARDS] = KEY("total_cards"),
#undef KEY
};

typedef struct {
    Part part;
    CardFields *card; /* the card that it is, or is a part of */
    Fields *fields;   /* where its values go */
    bool is_set;      /* it has "cards", so its name and type are no card's */
} Level;

/* What a page of a Scryfall search says of itself. */
typedef struct {
    bool has_more;
    int64_t total, cards; /* in the whole search, and on the page */
} Page;

/* Each search has one last page, and its pages together have its total of cards. */
typedef struct {
    Page open;
    bool has_more, has_last;
    int64_t missing;
} Pages;

struct arb_magic_card_reader {
    arb_magic_import *import;
    bool closed;
    Level levels[PART_COUNT], *level;
    int key;               /* of the value that is next */
    size_t colours;        /* items of "colors" so far */
    JsonPlace faces_place; /* of "card_faces" */
    Out decoded;           /* a key, or a short value */
    Pages pages;
    CardFields outer, inner;
    JsonStream stream;
};

static JsonPlace here(const CardReader *reader) { return json_place(&reader->stream.scanner); }

static arb_status enter(CardReader *reader, Part part, CardFields *card, Fields *fields) {
    assert(part > reader->level->part);
    json_enter(&reader->stream.scanner);
    *++reader->level = (Level){part, card, fields};
    return ARB_OK;
}

static arb_status enter_list(CardReader *reader, Part part) {
    return enter(reader, part, NULL, NULL);
}

static arb_status enter_card(CardReader *reader, Part part, CardFields *card) {
    card_fields_clear(card);
    return enter(reader, part, card, &card->whole);
}

/* The name of the format that the file is packed in, by its first bytes, or NULL. */
static const char *packing_of(Text start) {
    static const struct {
        char signature[8], name[8];
    } formats[] = {{"\37\213", "gzip"},
                   {"PK\3\4", "zip"},
                   {"BZh", "bzip2"},
                   {"\3757zX", "xz"},
                   {"(\265/\375", "zstd"}};
    for (size_t at = 0; at < COUNT_OF(formats); at++) {
        size_t size = strlen(formats[at].signature);
        if (text_size(start) >= size && !memcmp(start.at, formats[at].signature, size))
            return formats[at].name;
    }
    return NULL;
}

static arb_status refuse_as_no_card(const CardReader *reader, Refusal *error) {
    Text found = json_found(&reader->stream.scanner);
    const char *packing = here(reader).byte == 1 ? packing_of(found) : NULL;
    if (packing && !strcmp(packing, "gzip"))
        return REFUSE(error, ARB_SYNTAX, "gzipped-file", "this is a gzip file; unpack it");
    if (packing)
        return REFUSE(error, ARB_SYNTAX, "packed-file",
                      "this is a {format} file; unpack it, or take the .gz one", packing);
    REFUSAL_SET(error, ARB_SYNTAX, "expected-card-object",
                "expected a card of Scryfall's or MTGJSON's, not {found}", found);
    return json_blame(here(reader), ARB_SYNTAX, error);
}

static arb_status refuse_as_no_list(const CardReader *reader, Refusal *error) {
    REFUSAL_SET(error, ARB_SYNTAX, "expected-card-list",
                "expected a list of cards, as in AtomicCards, not {found}",
                json_found(&reader->stream.scanner));
    return json_blame(here(reader), ARB_SYNTAX, error);
}

static int find_key(Text name) {
    int key = 0;
    while (key < KEY_OTHER && (keys[key].size != text_size(name) || keys[key].name[0] != *name.at ||
                               memcmp(keys[key].name, name.at, keys[key].size) != 0))
        key++;
    return key;
}

static arb_status take_key(CardReader *reader, Text name, Refusal *error) {
    reader->key = find_key(name);
    if (reader->key != KEY_OTHER || !memchr(name.at, '\\', text_size(name))) return ARB_OK;
    reader->decoded.size = 0;
    if (json_decode(name, &reader->decoded)) reader->key = find_key(out_contents(&reader->decoded));
    return reader->decoded.status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

static bool is_one_of(Text text, const char *const *words) {
    for (; *words; words++)
        if (text_equal(text, text_of(*words))) return true;
    return false;
}

#define IS_ONE_OF(text, ...) is_one_of(text, (const char *const[]){__VA_ARGS__, NULL})

static int find_key_in_data(Text name) {
    if (IS_ONE_OF(name, "cards")) return KEY_CARDS;
    if (IS_ONE_OF(name, "decks", "languages", "sealedProduct", "tokens")) return KEY_NO_CARDS;
    return !text_empty(name) && *name.at >= 'a' && *name.at <= 'z' ? KEY_OF_SET : KEY_OTHER;
}

/* Replaces `value` with what a string of either length says, and a zero. */
static arb_status read_string(const CardReader *reader, JsonKind kind, Text string, Out *value,
                              Refusal *error) {
    if (kind == JSON_LONG_STRING) return json_refuse_long_value(here(reader), error);
    value->size = 0;
    if (!json_decode(string, value)) {
        REFUSAL_SET(error, ARB_SYNTAX, "json-escape-is-no-character",
                    "this string holds \\u0000 or half of a surrogate pair, which is not text");
        return json_blame(here(reader), ARB_SYNTAX, error);
    }
    out_char(value, 0);
    return value->status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

static bool is_string(JsonKind kind) { return kind == JSON_STRING || kind == JSON_LONG_STRING; }

static arb_status take_colour(CardReader *reader, JsonKind kind, Text text, Refusal *error) {
    if (reader->colours == COLOUR_LIMIT) return ARB_OK;
    reader->colours++;
    if (!is_string(kind)) return ARB_OK;
    TRY(read_string(reader, kind, text, &reader->decoded, error));
    if (reader->decoded.bytes[0] == 0) return ARB_OK;
    Out *letters = &reader->level->fields->values[FIELD_COLOURS];
    letters->bytes[letters->size - 1] = reader->decoded.bytes[0];
    out_char(letters, 0);
    return letters->status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

/* Of two fields with one key the later counts, and one that is not a string is as good as none. */
static arb_status take_field(CardReader *reader, JsonKind kind, Text text, Refusal *error) {
    Fields *fields = reader->level->fields;
    Out *value = &fields->values[reader->key];
    if (reader->key == FIELD_ARENA_ID && kind == JSON_LITERAL) kind = JSON_STRING;
    if (reader->key != FIELD_COLOURS) {
        fields->given[reader->key] = is_string(kind);
        return is_string(kind) ? read_string(reader, kind, text, value, error) : ARB_OK;
    }
    TRY(read_string(reader, JSON_STRING, text_of(""), value, error));
    fields->given[FIELD_COLOURS] = true;
    reader->colours = 0;
    return kind == JSON_ARRAY ? enter(reader, IN_COLOURS, reader->level->card, fields) : ARB_OK;
}

static bool is_true(JsonKind kind, Text text) { return kind == JSON_LITERAL && *text.at == 't'; }

static arb_status enter_cards_of_set(CardReader *reader) {
    reader->level->is_set = true;
    return enter_list(reader, IN_CARD_LIST);
}

static arb_status take_outer_member(CardReader *reader, JsonKind kind, Text text, Refusal *error) {
    Pages *pages = &reader->pages;
    switch (reader->key) {
    case KEY_HAS_MORE:
        pages->open.has_more = is_true(kind, text);
        *(pages->open.has_more ? &pages->has_more : &pages->has_last) = true;
        break;
    case KEY_TOTAL_CARDS:
        if (kind == JSON_LITERAL) text_to_integer(text, "", 0, INT32_MAX, &pages->open.total, NULL);
        break;
    case KEY_DATA:
        if (kind == JSON_OBJECT) return enter_list(reader, IN_DATA);
        if (kind == JSON_ARRAY) return enter_list(reader, IN_CARD_LIST);
        return refuse_as_no_list(reader, error);
    }
    return ARB_OK;
}

static arb_status take_member(CardReader *reader, JsonKind kind, Text text, Refusal *error) {
    const Level *level = reader->level;
    CardFields *card = level->card;
    if (reader->key < FIELD_COUNT) return take_field(reader, kind, text, error);
    if (reader->key == KEY_OTHER || level->part == IN_FACE) return ARB_OK;
    switch (reader->key) {
    case KEY_CARD_FACES:
        card_fields_clear_faces(card);
        reader->faces_place = here(reader);
        return kind == JSON_ARRAY ? enter(reader, IN_CARD_FACES, card, NULL) : ARB_OK;
    case KEY_PROMO_TYPES:
    case KEY_MTGJSON_PROMO_TYPES:
        return kind == JSON_ARRAY ? enter(reader, IN_PROMO_TYPES, card, NULL) : ARB_OK;
    case KEY_IDENTIFIERS:
        return kind == JSON_OBJECT ? enter(reader, IN_IDENTIFIERS, card, level->fields) : ARB_OK;
    case KEY_SET_TYPE:
        card->is_novelty |=
            kind == JSON_STRING && IS_ONE_OF(text, "funny", "memorabilia", "minigame");
        return ARB_OK;
    case KEY_IS_FUNNY: card->is_novelty |= is_true(kind, text); return ARB_OK;
    case KEY_CARDS:
        return kind == JSON_ARRAY && level->part != IN_CARD ? enter_cards_of_set(reader) : ARB_OK;
    default:
        return level->part == IN_OUTER_OBJECT ? take_outer_member(reader, kind, text, error)
                                              : ARB_OK;
    }
}

static arb_status take_data_member(CardReader *reader, JsonKind kind, Refusal *error) {
    int key = reader->key;
    if (key == KEY_CARDS && kind == JSON_ARRAY) return enter_cards_of_set(reader);
    if (key == KEY_NO_CARDS || (key == KEY_OF_SET && reader->level->is_set)) return ARB_OK;
    if (kind == JSON_ARRAY) return enter_list(reader, IN_FACE_LIST);
    if (kind == JSON_OBJECT) return enter_card(reader, IN_ENTRY, &reader->inner);
    return key == KEY_OF_SET ? ARB_OK : refuse_as_no_list(reader, error);
}

static arb_status take_face(CardReader *reader, JsonKind kind) {
    CardFields *card = reader->level->card;
    card->has_faces = true;
    fields_clear(&card->face);
    return kind == JSON_OBJECT ? enter(reader, IN_FACE, card, &card->face) : ARB_OK;
}

static arb_status take_value(CardReader *reader, JsonKind kind, Text text, Refusal *error) {
    switch (reader->level->part) {
    case IN_FILE:
        if (kind == JSON_OBJECT) return enter_card(reader, IN_OUTER_OBJECT, &reader->outer);
        if (kind == JSON_ARRAY) return enter_list(reader, IN_CARD_LIST);
        return refuse_as_no_card(reader, error);
    case IN_DATA: return take_data_member(reader, kind, error);
    case IN_CARD_LIST:
    case IN_FACE_LIST:
        if (kind == JSON_OBJECT) return enter_card(reader, IN_CARD, &reader->inner);
        if (kind == JSON_ARRAY && reader->level->part == IN_CARD_LIST)
            return enter_list(reader, IN_FACE_LIST);
        return refuse_as_no_card(reader, error);
    case IN_CARD_FACES: return take_face(reader, kind);
    case IN_COLOURS: return take_colour(reader, kind, text, error);
    case IN_PROMO_TYPES:
        reader->level->card->is_novelty |= kind == JSON_STRING && IS_ONE_OF(text, "playtest");
        return ARB_OK;
    case IN_IDENTIFIERS:
        if (reader->key != KEY_MTGJSON_ARENA_ID) return ARB_OK;
        reader->key = FIELD_ARENA_ID;
        return take_field(reader, kind, text, error);
    default: return take_member(reader, kind, text, error);
    }
}

static void close_page(Pages *pages) {
    Page page = pages->open;
    if (page.total > 0) pages->missing += (page.has_more ? 0 : page.total) - page.cards;
    pages->open = (Page){0};
}

static arb_status leave(CardReader *reader, Refusal *error) {
    const Level *level = reader->level--;
    if (reader->level->part == IN_FILE) close_page(&reader->pages);
    if (level->part == IN_FACE) {
        TRY(card_fields_keep_face(level->card, error));
        if (level->card->faces.size <= JSON_TOKEN_LIMIT) return ARB_OK;
        return json_refuse_long_value(reader->faces_place, error);
    }
    bool is_card =
        level->part == IN_CARD || level->part == IN_ENTRY || level->part == IN_OUTER_OBJECT;
    if (!is_card || level->is_set) return ARB_OK;
    reader->pages.open.cards += level->part == IN_CARD;
    arb_status status = card_fields_import(level->card, reader->import, error);
    if (status != ARB_OK) refusal_mark_number(error, "line", here(reader).line);
    return status;
}

static arb_status hear(void *data, JsonKind kind, Text text, Refusal *error) {
    CardReader *reader = data;
    if (kind == JSON_END) return leave(reader, error);
    if (kind != JSON_KEY) return take_value(reader, kind, text, error);
    if (reader->level->part == IN_DATA) reader->key = find_key_in_data(text);
    return reader->level->fields ? take_key(reader, text, error) : ARB_OK;
}

CardReader *card_reader_new(arb_magic_import *import) {
    CardReader *reader = calloc(1, sizeof *reader);
    if (!reader) return NULL;
    reader->import = import;
    reader->level = reader->levels;
    reader->stream.scanner = (JsonScanner){hear, reader};
    return reader;
}

void card_reader_free(CardReader *reader) {
    if (!reader) return;
    json_stream_free(&reader->stream);
    card_fields_free(&reader->outer);
    card_fields_free(&reader->inner);
    out_free(&reader->decoded);
    free(reader);
}

static arb_status refuse_closed(Refusal *error) {
    return REFUSE(error, ARB_USAGE, "card-reader-closed",
                  "this reader has finished its file, or has refused it");
}

arb_status card_reader_feed(CardReader *reader, Text chunk, Refusal *error) {
    if (reader->closed) return refuse_closed(error);
    arb_status status = json_stream_feed(&reader->stream, chunk, error);
    reader->closed = status != ARB_OK;
    return status;
}

arb_status card_reader_end(CardReader *reader, Refusal *error) {
    if (reader->closed) return refuse_closed(error);
    reader->closed = true;
    return json_stream_end(&reader->stream, error);
}

bool card_reader_lacks_pages(const CardReader *reader) {
    const Pages *pages = &reader->pages;
    return (pages->has_more && !pages->has_last) || pages->missing != 0;
}
