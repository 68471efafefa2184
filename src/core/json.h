/* The JSON writer. `key` is NULL inside an array and for the outermost object. */
#ifndef CORE_JSON_H
#define CORE_JSON_H

#include "core/out.h"

typedef struct {
    Out *out;
    unsigned depth;
    uint64_t in_array; /* a bit for each open level */
    bool needs_comma;
} Json;

void json_open_object(Json *json, const char *key);
void json_open_array(Json *json, const char *key);

/* Closes the innermost object or array. Closing the outermost ends the line. */
void json_close(Json *json);

void json_add_null(Json *json, const char *key);
void json_add_bool(Json *json, const char *key, bool value);
void json_add_integer(Json *json, const char *key, int64_t value);
void json_add_fraction(Json *json, const char *key, int64_t numerator, int64_t denominator);
/* Adds what was written to the scratch buffer, and empties it. */
void json_add_written(Json *json, const char *key, Out *scratch);
void json_add_text(Json *json, const char *key, Text text);

/* NULL is written as null. */
void json_add_string(Json *json, const char *key, const char *string);

#endif
