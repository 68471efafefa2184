/* A few named values in a fixed space: a refusal's arguments, or its place. */
#ifndef CORE_NAMED_H
#define CORE_NAMED_H

#include "core/text.h"

enum { NAMED_LIMIT = 8, NAMED_TEXT_SIZE = 640 };

typedef enum { NAMED_NUMBER, NAMED_STRING, NAMED_LIST } NamedKind;

/* Its name and then its strings lie one after another in the text, each ended by a zero. It holds
 * no pointer, so NamedValues may be copied. */
typedef struct {
    int64_t number;
    uint16_t start;
    uint8_t kind, string_count;
    bool quoted; /* a string that the user typed */
} NamedValue;

typedef struct {
    uint16_t count, text_size;
    NamedValue items[NAMED_LIMIT];
    char text[NAMED_TEXT_SIZE];
} NamedValues;

static inline void named_clear(NamedValues *values) { values->count = values->text_size = 0; }

/* A name that is there already keeps its value. Strings are made safe to show, and shortened to
 * `capacity` or to the room that is left. */
void named_add_number(NamedValues *values, Text name, int64_t number);
void named_add_string(NamedValues *values, Text name, Text string, size_t capacity);
void named_add_quotation(NamedValues *values, Text name, Text typed);
void named_add_list(NamedValues *values, Text name, const char *const *strings);

/* NULL when there is none of that name. */
const NamedValue *named_find(const NamedValues *values, Text name);

static inline const char *named_name(const NamedValues *values, const NamedValue *value) {
    return values->text + value->start;
}

const char *named_string(const NamedValues *values, const NamedValue *value, size_t index);

#endif
