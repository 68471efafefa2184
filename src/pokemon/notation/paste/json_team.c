#include "pokemon/notation/paste/json_team.h"

#include "core/names.h"
#include "pokemon/notation/paste/export.h"
#include "pokemon/notation/paste/json_tree.h"
#include "pokemon/notation/paste/packed.h"
#include "pokemon/notation/spread.h"

/* Takes the next byte that is not a space, a byte order mark's or the high one of UTF-16. */
static char scan_mark(Text *bytes, bool *past_line) {
    while (!text_empty(*bytes) &&
           (!*bytes->at || strchr(" \t\r\n\xEF\xBB\xBF\xFF\xFE", *bytes->at)))
        *past_line |= *bytes->at++ == '\n';
    return (char)(text_empty(*bytes) ? 0 : *bytes->at++);
}

/* What is inside a chat program's ``` lines, from the first line break on. */
static Text without_fence(Text bytes) {
    if (text_size(bytes) < 3 || memcmp(bytes.at, "```", 3) != 0) return bytes;
    while (!text_empty(bytes) && *bytes.at != '\n') bytes.at++;
    while (!text_empty(bytes) && strchr("` \t\r\n", bytes.end[-1])) bytes.end--;
    return bytes;
}

/* A nickname may start with a bracket too, but hardly with these. */
bool paste_is_json(Text bytes) {
    bytes = without_fence(bytes);
    bool ignored = false, past_line = false;
    char mark = scan_mark(&bytes, &ignored);
    int arrays = 0;
    for (; mark == '['; arrays++) mark = scan_mark(&bytes, &past_line);
    if (mark == '{') return scan_mark(&bytes, &ignored) == '"';
    return (mark == '"' || is_digit(mark)) && (arrays > 1 || (arrays == 1 && past_line));
}

typedef struct {
    Reader *reader;
    JsonTree tree;
} Walk;

static Text text_at(const Walk *walk, const JsonValue *object, const char *key) {
    return json_text(&walk->tree, json_member(&walk->tree, object, key));
}

/* A value's text or, if it is an object, its name. */
static Text name_of(const Walk *walk, const JsonValue *value) {
    if (value && value->kind == JSON_OBJECT) return text_at(walk, value, "name");
    return json_text(&walk->tree, value);
}

static arb_status note_shape(Walk *walk, const JsonValue *value, Text key, Refusal *error) {
    Refusal fault;
    walk->reader->line = value->line;
    REFUSAL_SET(&fault, ARB_SYNTAX, "json-unread-value", "this value of {key} cannot be read", key);
    return reader_pass_over(walk->reader, &fault, error);
}

/* {"hp": 252, "atk": 4}, or all six in an array. */
static arb_status take_stats(Walk *walk, const JsonValue *stats, bool evs, Refusal *error) {
    Set *set = walk->reader->set;
    size_t place = 0;
    for (const JsonValue *value = NULL; (value = json_next(stats, value)); place++) {
        size_t stat =
            stats->kind == JSON_ARRAY ? place : spread_stat_named(json_key(&walk->tree, value));
        Refusal fault;
        walk->reader->line = value->line;
        if (stat >= STAT_COUNT || value->kind == JSON_OBJECT || value->kind == JSON_ARRAY) {
            TRY(note_shape(walk, value, json_key(&walk->tree, stats), error));
        } else if (spread_read_number(json_text(&walk->tree, value), evs ? "EV" : "IV",
                                      evs ? MAX_EV : MAX_IV, &(evs ? set->evs : set->ivs)[stat],
                                      &fault) != ARB_OK) {
            TRY(reader_pass_over(walk->reader, &fault, error));
        }
    }
    return ARB_OK;
}

/* An array is a choice, of which the first counts, as it does between slashes. */
static arb_status take_detail(Walk *walk, const JsonValue *value, Detail detail, Text key,
                              Refusal *error) {
    if (value->kind == JSON_ARRAY && value->size == 1) return ARB_OK;
    if (value->kind == JSON_ARRAY) value++;
    Text name = name_of(walk, value);
    if (text_empty(name) && (value->kind == JSON_OBJECT || value->kind == JSON_ARRAY))
        return note_shape(walk, value, key, error);
    walk->reader->line = value->line;
    return reader_take_detail(walk->reader, detail, name, error);
}

static arb_status take_field(Walk *walk, const JsonValue *field, Refusal *error) {
    Text key = json_key(&walk->tree, field);
    Detail detail = text_is(key, "hpType") ? DETAIL_HIDDEN_POWER : paste_parse_label(key);
    bool nested = field->kind == JSON_OBJECT || field->kind == JSON_ARRAY;
    if (detail == DETAIL_NONE || detail == DETAIL_OTHER) return ARB_OK;
    if (nested && (detail == DETAIL_EVS || detail == DETAIL_IVS))
        return take_stats(walk, field, detail == DETAIL_EVS, error);
    if (detail != DETAIL_MOVES || field->kind != JSON_ARRAY)
        return take_detail(walk, field, detail, key, error);
    for (const JsonValue *move = NULL; (move = json_next(field, move));)
        TRY(take_detail(walk, move, DETAIL_MOVE, key, error));
    return ARB_OK;
}

/* Beside `species`, `name` is the nickname, which Showdown fills in with the species' name. */
static arb_status take_set(Walk *walk, const JsonValue *set, Refusal *error) {
    const JsonValue *named = json_member(&walk->tree, set, "species");
    if (!named) named = json_member(&walk->tree, set, "pokemon");
    Text species = name_of(walk, named), name = text_at(walk, set, "name");
    Text nickname = text_at(walk, set, "nickname");
    if (text_empty(species)) species = name;
    if (text_empty(species))
        return REFUSE(error, ARB_SYNTAX, "json-set-without-species",
                      "this object has no \"species\" that names a Pokémon");
    if (text_empty(nickname) && !names_match(name, species)) nickname = name;
    if (named) walk->reader->line = named->line;
    TRY(reader_add_member(walk->reader, species, nickname, error));
    for (const JsonValue *field = NULL; (field = json_next(set, field));)
        TRY(take_field(walk, field, error));
    return ARB_OK;
}

/* What makes an object a team, or several: an array or a packed team under one of these keys. */
static const JsonValue *contents_of(const Walk *walk, const JsonValue *object) {
    static const char *const keys[] = {"teams", "team", "sets", "members", "pokemon"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const JsonValue *value = json_member(&walk->tree, object, keys[i]);
        if (value && (value->kind == JSON_ARRAY || paste_is_packed(json_text(&walk->tree, value))))
            return value;
    }
    return NULL;
}

static bool is_team(const Walk *walk, const JsonValue *value) {
    return value->kind == JSON_ARRAY || (value->kind == JSON_OBJECT && contents_of(walk, value));
}

static arb_status take_member(Walk *walk, const JsonValue *value, Refusal *error) {
    if (value->kind == JSON_OBJECT) return take_set(walk, value, error);
    Text text = json_text(&walk->tree, value);
    if (text_empty(text)) return ARB_OK; /* an empty slot */
    if (paste_is_packed(text)) return reader_take_packed(walk->reader, text, error);
    return reader_take_title(walk->reader, paste_parse_title(text), error);
}

static arb_status take_value(Walk *walk, const JsonValue *value, Refusal *error) {
    Reader *reader = walk->reader;
    reader->line = value->line;
    if (!is_team(walk, value)) return take_member(walk, value, error);
    const JsonValue *list = value->kind == JSON_ARRAY ? value : contents_of(walk, value);
    const JsonValue *first = json_next(list, NULL);
    if (!first || !is_team(walk, first))
        TRY(reader_start_team(reader, text_at(walk, value, "format"), text_at(walk, value, "name"),
                              error));
    if (list->kind != JSON_ARRAY) return take_member(walk, list, error);
    for (const JsonValue *each = NULL; (each = json_next(list, each));)
        TRY(take_value(walk, each, error));
    reader->team_open = false;
    return ARB_OK;
}

arb_status reader_take_json(Reader *reader, Text bytes, Refusal *error) {
    Walk walk = {reader};
    arb_status status = json_tree_read(without_fence(bytes), &walk.tree, error);
    if (status == ARB_OK) {
        status = take_value(&walk, walk.tree.values, error);
        if (status != ARB_OK) refusal_in(error, "line", reader->line);
    }
    json_tree_free(&walk.tree);
    return status;
}
