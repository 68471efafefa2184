/* A Lagrangian relaxation of the master problem. Charge each group for its cost and for what it
 * uses of each limit, and refund the limits: legal blocks cost no less than that comes to. */
#ifndef MAGIC_SEARCH_BLOCKS_PRICES_H
#define MAGIC_SEARCH_BLOCKS_PRICES_H

#include "core/numbers.h"
#include "magic/rules/fight/tally.h"

enum { STAGE_COUNT = 2 }; /* a goal has two parts, and each has prices of its own */

/* No sum of charges, for any blocks at all, is this far from 0. */
#define CHARGE_LIMIT (INT64_C(1) << 58)

/* The prices are all 0 or more. */
typedef struct {
    int64_t scale; /* the charge for a unit of cost; if 0, they can only show that no blocks do */
    Tally parts;   /* for a unit of each, with `scale` in that of the cost */
    int64_t *blockers;   /* for one of each kind */
    int64_t requirement; /* what meeting one takes off */
    int64_t refund;

    int64_t *least; /* for each band: none of its groups is charged less */
    int64_t total;  /* of those, less the refund */
    int64_t gap;    /* a group that is charged more than this above the least is not wanted */
} Prices;

/* The least that blocks can cost: -NEVER if that is not known, and NEVER if there are none. */
static inline int64_t prices_bound(const Prices *prices) {
    if (prices->scale == 0) return prices->total > 0 ? NEVER : -NEVER;
    return prices->total / prices->scale + (prices->total % prices->scale > 0);
}

/* Wants only the groups that can be in blocks which cost up to so much. */
static inline void prices_allow(Prices *prices, int64_t cost) {
    int64_t most = prices->scale > 0 ? CHARGE_LIMIT / prices->scale : NEVER;
    prices->gap = most_of(-most, least_of(cost, most)) * prices->scale - prices->total;
}

#endif
