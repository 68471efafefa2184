#include "core/warnings.h"

#include "core/list.h"

#include <stdlib.h>

Refusal *warnings_add(Warnings *warnings) {
    if (!warnings || warnings->count == WARNING_LIMIT) return NULL;
    Refusal *items =
        list_reserve(warnings->items, &warnings->capacity, warnings->count + 1, sizeof *items);
    warnings->out_of_memory |= !items;
    if (!items) return NULL;
    warnings->items = items;
    return &items[warnings->count++];
}

void warnings_free(Warnings *warnings) {
    free(warnings->items);
    *warnings = (Warnings){0};
}
