/* Arrays that grow. */
#ifndef CORE_LIST_H
#define CORE_LIST_H

#include <stdbool.h>
#include <stddef.h>

/* Returns `items`, moved if need be, with room for `needed` of them. When out of memory it returns
 * NULL, and `items` is still the caller's to free. */
void *list_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

/* One with its count and capacity. All zeros is empty, and its owner frees `items`. */
#define LIST_OF(Item)                                                                              \
    struct {                                                                                       \
        Item *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Adds a copy of what `item` points to. False when out of memory. */
#define LIST_ADD(list, item)                                                                       \
    list_add((void *)&(list)->items, &(list)->count, &(list)->capacity, item, sizeof *(list)->items)
bool list_add(void *items_at, size_t *count, size_t *capacity, const void *item, size_t item_size);

#endif
