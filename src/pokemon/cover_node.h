/* A node of the search for the best team, and its bounds. */
#ifndef POKEMON_COVER_NODE_H
#define POKEMON_COVER_NODE_H

#include "pokemon/cover.h"

/* A merit and then where it was found, the earlier the better, as one number. A find must beat the
 * bar outright, so ties go to the first in the search's order however the workers are timed. */
typedef uint64_t Rank;

/* `origin` is 0 for the quick first choice, and then counts the root's branches. */
static inline Rank rank_of(Merit merit, size_t origin) {
    return (Rank)merit.answered << 40 | (Rank)(merit.margin + (1 << 30)) << 8 |
           (UINT8_MAX - origin);
}

/* The rows still open, the most promising first. Its Nth branch takes the Nth row, and closes those
 * before it. */
typedef struct {
    Levels reached;
    uint8_t rows[TYPING_LIMIT];
    Merit bounds[TYPING_LIMIT]; /* of each row's branch */
    size_t count;
} Node;

typedef struct {
    const uint8_t *rows;
    size_t count, wanted; /* how many more of them are to be chosen */
    size_t origin;
    Rank bar;
} Opening;

/* From node->reached, keeps those rows that could be part of a choice above the bar. Their order
 * does not depend on the bar. With one more wanted, the bounds are exact. */
void node_expand(const Cover *cover, const Opening *open, Node *node);

#endif
