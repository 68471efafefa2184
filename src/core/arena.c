#include "core/arena.h"

#include <stdlib.h>

enum { LEAST_BLOCK = 4 << 10 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    max_align_t bytes[];
} ArenaBlock;

char *arena_room(Arena *arena, size_t size) {
    size = aligned_size(size);
    if (!arena->block || arena->size - arena->used < size) {
        size_t room = 2 * size + LEAST_BLOCK;
        ArenaBlock *block = malloc(sizeof *block + room);
        if (!block) return NULL;
        block->previous = arena->block;
        *arena = (Arena){block, 0, room};
    }
    return (char *)arena->block->bytes + arena->used;
}

void arena_keep(Arena *arena, size_t size) { arena->used += aligned_size(size); }

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    char *room = arena_room(arena, size);
    if (!room) return NULL;
    arena_keep(arena, size);
    return memcpy(room, bytes, size);
}

char *arena_string(Arena *arena, Text text) {
    char *room = arena_room(arena, text_size(text) + 1);
    if (!room) return NULL;
    arena_keep(arena, text_size(text) + 1);
    text_copy(text, room, text_size(text) + 1);
    return room;
}

void arena_free(Arena *arena) {
    for (ArenaBlock *previous; arena->block; arena->block = previous) {
        previous = arena->block->previous;
        free(arena->block);
    }
    *arena = (Arena){0};
}
