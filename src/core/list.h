/* Arrays that grow. */
#ifndef CORE_LIST_H
#define CORE_LIST_H

#include <stddef.h>

/* Returns `items`, moved if need be, with room for `needed` of them. When out of memory it returns
 * NULL, and `items` is still the caller's to free. */
void *list_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
