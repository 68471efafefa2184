/* Memory that is handed out piece by piece, and freed all at once. */
#ifndef CORE_ARENA_H
#define CORE_ARENA_H

#include "core/text.h"

/* Starts as all zeros. */
typedef struct {
    struct ArenaBlock *block;
    size_t used, size; /* of that block */
} Arena;

/* Room for `size` bytes, aligned for anything, of which arena_keep then keeps the first. NULL when
 * out of memory. */
char *arena_room(Arena *arena, size_t size);
void arena_keep(Arena *arena, size_t size);

/* Each is NULL when out of memory. */
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_string(Arena *arena, Text text);

void arena_free(Arena *arena);

static inline size_t aligned_size(size_t size) { return (size + 15) & ~(size_t)15; }

#endif
