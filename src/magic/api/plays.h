/* A combat's plays, as arbitro/magic_position.h gives them. */
#ifndef MAGIC_API_PLAYS_H
#define MAGIC_API_PLAYS_H

#include "core/arena.h"
#include "magic/rules/result.h"

#include <arbitro/magic_position.h>

typedef struct {
    const arb_magic_play *items;
    size_t count;
} PlayList;

/* All that they point to is in the arena. */
arb_status plays_export(Arena *arena, const Position *start, const Result *result, PlayList *list,
                        Refusal *error);

#endif
