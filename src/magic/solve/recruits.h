/* The kinds of blocker that can block one party, in the order in which its groups are built. */
#ifndef MAGIC_SOLVE_RECRUITS_H
#define MAGIC_SOLVE_RECRUITS_H

#include "magic/solve/groups.h"

/* One more blocker can help the defender only by killing the attacker, killing it sooner, or
 * soaking up trample; unless it is special: it gains life, divides damage or meets a requirement.
 */
typedef enum { RANK_SPECIAL, RANK_FIRST_STRIKE, RANK_PLAIN } Rank;

/* A kind of blocker that can block the party. They are tried by rank, hardest hitters first. */
typedef struct Recruit {
    uint32_t kind, count;
    Rank rank;
    Reach reach;
    int64_t harm;       /* the most damage that one could deal to the party */
    int64_t waste;      /* requirements that one gives up by blocking here */
    bool called;        /* it gives one up by blocking anywhere else */
    bool bands, gains;  /* banding, and lifelink in the last step */
    int64_t later_harm; /* of this and all later kinds */
    int64_t later_called;
    bool later_wither;
    bool weighed_alone;
    Tally alone;
} Recruit;

/* Lists them in scout->recruits, with one of all zeros after them. Returns that one, or NULL when
 * out of memory. */
Recruit *recruits_call_up(Scout *scout, const Brief *brief, const Party *party);

#endif
