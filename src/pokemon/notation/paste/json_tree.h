/* A small JSON file, kept whole, since the keys of an object come in any order. */
#ifndef POKEMON_NOTATION_PASTE_JSON_TREE_H
#define POKEMON_NOTATION_PASTE_JSON_TREE_H

#include "core/json_input/json_stream.h"

enum { JSON_TREE_DEPTH = 8, JSON_TREE_LIMIT = 4000000 }; /* what lies deeper is left out */

/* The values inside an object or an array come right after it. */
typedef struct {
    JsonKind kind;
    uint32_t size;      /* how many values it makes, with those inside it */
    uint32_t key, text; /* offsets of strings that end with a zero; 0 is the empty one */
    uint32_t line;
} JsonValue;

typedef struct {
    JsonValue *values; /* the first is an array of all that the file has at its top */
    size_t count, capacity;
    Out strings;
} JsonTree;

/* The caller frees the tree either way. */
arb_status json_tree_read(Text bytes, JsonTree *tree, Refusal *error);
void json_tree_free(JsonTree *tree);

/* The first value inside `parent`, or the one after `last`; NULL at the end. */
static inline const JsonValue *json_next(const JsonValue *parent, const JsonValue *last) {
    const JsonValue *next = last ? last + last->size : parent + 1;
    return next < parent + parent->size ? next : NULL;
}

static inline Text json_key(const JsonTree *tree, const JsonValue *value) {
    return text_of(tree->strings.bytes + value->key);
}

/* A string or a number; empty for null, an object, an array, or no value. */
static inline Text json_text(const JsonTree *tree, const JsonValue *value) {
    return text_trim(text_of(tree->strings.bytes + (value ? value->text : 0)));
}

/* NULL when the object has no such key. */
const JsonValue *json_member(const JsonTree *tree, const JsonValue *object, const char *key);

#endif
