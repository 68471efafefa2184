#include "core/list.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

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

bool list_add(void *items_at, size_t *count, size_t *capacity, const void *item, size_t item_size) {
    char *items;
    memcpy((void *)&items, items_at, sizeof items);
    if (!(items = list_reserve(items, capacity, *count + 1, item_size))) return false;
    memcpy(items_at, (void *)&items, sizeof items);
    memcpy(items + (*count)++ * item_size, item, item_size);
    return true;
}
