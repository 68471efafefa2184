/* A node of the search for the best team, and its bounds. */
#ifndef POKEMON_SEARCH_COVER_NODE_H
#define POKEMON_SEARCH_COVER_NODE_H

#include "pokemon/search/cover/cover.h"

/* A merit and then where it was found, the earlier the better, as one number. A solution must beat
 * the cutoff outright, so ties go to the first in the search's order, whatever the timing. */
typedef uint64_t SortKey;

/* `origin` is 0 for the quick first selection, and then counts the root's branches. */
static inline SortKey key_of(Merit merit, size_t origin) {
    return (SortKey)merit.answered << 40 | (SortKey)(merit.margin / EIGHTH + (1 << 30)) << 8 |
           (UINT8_MAX - origin);
}

/* The rows still open, the most promising first. Its Nth branch takes the Nth row, and closes those
 * before it. */
typedef struct {
    Values reached;
    uint8_t rows[TYPING_LIMIT];
    Merit bounds[TYPING_LIMIT]; /* of each row's branch */
    size_t count;
} Node;

typedef struct {
    const uint8_t *rows;
    size_t count, wanted; /* how many more of them are to be chosen */
    size_t origin;
    SortKey cutoff;
} Subproblem;

/* From node->reached, keeps those rows that could be part of a selection above the cutoff. Their
 * order does not depend on the cutoff. With one more wanted, the bounds are exact. */
void node_expand(const Cover *cover, const Subproblem *open, Node *node);

#endif
