#include "core/list.h"

#include <stdint.h>
#include <stdlib.h>

void *list_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    enum { LEAST_ITEMS = 16 };
    if (items && needed <= *capacity) return items;
    if (needed > SIZE_MAX / 2 / item_size) return NULL;
    size_t grown = *capacity ? 2 * *capacity : LEAST_ITEMS;
    if (grown < needed) grown = needed;
    void *moved = realloc(items, grown * item_size);
    if (moved) *capacity = grown;
    return moved;
}
