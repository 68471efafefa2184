#include "core/named.h"

#include "core/unicode.h"

#include <assert.h>

/* Each value still to come is sure of this much text, however long the ones before it are. */
enum { LEAST_ROOM = 24, NAME_SIZE = LEAST_ROOM - sizeof "..." };

const NamedValue *named_find(const NamedValues *values, Text name) {
    for (const NamedValue *value = values->items; value < values->items + values->count; value++) {
        if (text_is(name, named_name(values, value))) return value;
    }
    return NULL;
}

const char *named_string(const NamedValues *values, const NamedValue *value, size_t index) {
    assert(index < value->string_count);
    const char *string = named_name(values, value);
    for (size_t i = 0; i <= index; i++) string += strlen(string) + 1;
    return string;
}

static NamedValue *add(NamedValues *values, Text name, NamedKind kind) {
    if (named_find(values, name)) return NULL;
    assert(values->count < NAMED_LIMIT && text_size(name) < NAME_SIZE);
    if (values->count >= NAMED_LIMIT) return NULL;
    NamedValue *value = &values->items[values->count++];
    *value = (NamedValue){.start = values->text_size, .kind = (uint8_t)kind};
    char *copy = values->text + values->text_size;
    text_copy(name, copy, NAME_SIZE);
    values->text_size += (uint16_t)(strlen(copy) + 1);
    return value;
}

static void add_string(NamedValues *values, NamedValue *value, Text string, size_t capacity) {
    size_t set_aside = (size_t)(NAMED_LIMIT - values->count) * LEAST_ROOM;
    size_t room = NAMED_TEXT_SIZE - set_aside - values->text_size;
    if (room < sizeof "..." || value->string_count == UINT8_MAX) return;
    char *copy = values->text + values->text_size;
    size_t size = text_copy_shown(string, copy, capacity < room ? capacity : room);
    values->text_size += (uint16_t)(size + 1);
    value->string_count++;
}

void named_add_number(NamedValues *values, Text name, int64_t number) {
    NamedValue *value = add(values, name, NAMED_NUMBER);
    if (value) value->number = number;
}

void named_add_string(NamedValues *values, Text name, Text string, size_t capacity) {
    NamedValue *value = add(values, name, NAMED_STRING);
    if (value) add_string(values, value, string, capacity);
}

void named_add_quotation(NamedValues *values, Text name, Text typed) {
    NamedValue *value = add(values, name, NAMED_STRING);
    if (!value) return;
    value->quoted = true;
    add_string(values, value, typed, QUOTATION_SIZE);
}

void named_add_list(NamedValues *values, Text name, const char *const *strings) {
    NamedValue *value = add(values, name, NAMED_LIST);
    for (; value && *strings; strings++) add_string(values, value, text_of(*strings), SIZE_MAX);
}
