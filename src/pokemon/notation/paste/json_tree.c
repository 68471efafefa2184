#include "pokemon/notation/paste/json_tree.h"

#include "core/list.h"

#include <stdlib.h>

typedef struct {
    JsonTree *tree;
    JsonStream stream;
    size_t open[JSON_TREE_DEPTH + 1], depth; /* the objects and arrays that have yet to end */
    uint32_t key;                            /* of the value that is due */
} Builder;

static arb_status refuse_size(Refusal *error) {
    return REFUSE(error, ARB_LIMIT, "json-team-too-large",
                  "a JSON file of teams holds at most {most} values", JSON_TREE_LIMIT);
}

static arb_status keep_string(Builder *builder, Text string, uint32_t *offset, Refusal *error) {
    Out *strings = &builder->tree->strings;
    if (strings->size > INT32_MAX) return refuse_size(error);
    *offset = (uint32_t)strings->size;
    if (!json_decode(string, strings)) {
        REFUSAL_SET(error, ARB_SYNTAX, "json-escape-is-no-character",
                    "this string holds \\u0000 or half of a surrogate pair, which is not text");
        return json_blame(json_place(&builder->stream.scanner), ARB_SYNTAX, error);
    }
    out_char(strings, 0);
    return strings->status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

static arb_status add_value(JsonTree *tree, JsonValue value, Refusal *error) {
    if (tree->count > JSON_TREE_LIMIT) return refuse_size(error);
    JsonValue *values =
        list_reserve(tree->values, &tree->capacity, tree->count + 1, sizeof *values);
    if (!values) return REFUSE_MEMORY(error);
    tree->values = values;
    values[tree->count++] = value;
    return ARB_OK;
}

static void close_value(JsonTree *tree, size_t at) {
    tree->values[at].size = (uint32_t)(tree->count - at);
}

static arb_status take_value(Builder *builder, JsonKind kind, Text text, Refusal *error) {
    JsonScanner *scanner = &builder->stream.scanner;
    JsonValue value = {kind, 1, builder->key, .line = (uint32_t)json_place(scanner).line};
    builder->key = 0;
    if (kind == JSON_STRING || (kind == JSON_LITERAL && !text_is(text, "null")))
        TRY(keep_string(builder, text, &value.text, error));
    if ((kind == JSON_OBJECT || kind == JSON_ARRAY) && builder->depth < JSON_TREE_DEPTH) {
        json_enter(scanner);
        builder->open[++builder->depth] = builder->tree->count;
    }
    return add_value(builder->tree, value, error);
}

static arb_status hear(void *data, JsonKind kind, Text text, Refusal *error) {
    Builder *builder = data;
    switch (kind) {
    case JSON_END: close_value(builder->tree, builder->open[builder->depth--]); return ARB_OK;
    case JSON_KEY: return keep_string(builder, text, &builder->key, error);
    case JSON_NO_VALUE: return ARB_OK;
    case JSON_LONG_STRING:
        return json_refuse_long_value(json_place(&builder->stream.scanner), error);
    default: return take_value(builder, kind, text, error);
    }
}

arb_status json_tree_read(Text bytes, JsonTree *tree, Refusal *error) {
    *tree = (JsonTree){0};
    out_char(&tree->strings, 0);
    if (tree->strings.status != ARB_OK) return REFUSE_MEMORY(error);
    TRY(add_value(tree, (JsonValue){JSON_ARRAY, .line = 1}, error));
    Builder builder = {tree, .stream.scanner = {hear, &builder}};
    arb_status status = json_stream_feed(&builder.stream, bytes, error);
    if (status == ARB_OK) status = json_stream_end(&builder.stream, error);
    json_stream_free(&builder.stream);
    close_value(tree, 0);
    return status;
}

void json_tree_free(JsonTree *tree) {
    free(tree->values);
    out_free(&tree->strings);
}

const JsonValue *json_member(const JsonTree *tree, const JsonValue *object, const char *key) {
    for (const JsonValue *value = NULL; (value = json_next(object, value));)
        if (strcmp(tree->strings.bytes + value->key, key) == 0) return value;
    return NULL;
}
