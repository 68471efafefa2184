/* The kinds of blocker that can block one band, in the order in which its groups are built. */
#ifndef MAGIC_SEARCH_BLOCKS_BLOCKER_KINDS_H
#define MAGIC_SEARCH_BLOCKS_BLOCKER_KINDS_H

#include "magic/search/blocks/problem.h"

/* One more blocker can help the defender only by killing the attacker, killing it sooner, or
 * soaking up trample; unless it is special: it gains life, divides damage or meets a requirement.
 */
typedef enum { RANK_SPECIAL, RANK_FIRST_STRIKE, RANK_PLAIN } Rank;

/* A kind of blocker that can block the band. They are tried by rank, hardest hitters first. */
typedef struct {
    uint32_t kind, count;
    Rank rank;
    Eligibility eligibility;
    int64_t harm;        /* the most damage that one could deal to the band */
    int64_t shortfall;   /* requirements that one gives up by blocking here */
    bool required_here;  /* it gives one up by blocking anywhere else */
    bool divides, gains; /* banding, and lifelink in the last step */
    int64_t later_harm;  /* of this and all later kinds */
    int64_t later_required;
    bool later_wither;
    bool weighed_alone;
    Tally alone;
} BlockerKind;

/* Starts as all zeros, and keeps its memory from one band to the next. */
typedef struct {
    BlockerKind *kinds;
    size_t capacity;
} BlockerKinds;

/* Lists them, with one of all zeros after them. Returns that one, or NULL when out of memory. */
BlockerKind *blocker_kinds_list(BlockerKinds *list, const BlockProblem *problem, const Band *band);

#endif
