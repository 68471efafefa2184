/* What every search needs from its arb_search: workers, a node budget, and a way to be stopped.
 * `search` may be NULL throughout. */
#ifndef CORE_SEARCH_H
#define CORE_SEARCH_H

#include "arbitro/core.h"

#include <stdatomic.h>

enum { THREAD_LIMIT = 256 };

/* From 1 to THREAD_LIMIT. */
unsigned search_workers(const arb_search *search);

/* Runs job(data, index, worker) for each index below `count`, started in rising order. */
void search_each(const arb_search *search, size_t count,
                 void (*job)(void *data, size_t index, unsigned worker), void *data);

/* For worker 0 alone. False when the user has cancelled. */
bool search_report(const arb_search *search, const char *job, uint64_t done, uint64_t total);

/* The nodes that all workers of one search share. */
typedef struct {
    const arb_search *search;
    const char *job;
    uint64_t limit;
    _Atomic uint64_t drawn;
    atomic_bool exhausted; /* or cancelled: the answer is not proven */
} Budget;

void budget_start(Budget *budget, const arb_search *search, const char *job,
                  uint64_t default_nodes);

/* Pays for work that was done under another budget. */
void budget_charge(Budget *budget, uint64_t nodes);

/* One worker's nodes in hand, so that workers seldom touch the shared count: {budget, worker}. */
typedef struct {
    Budget *budget;
    unsigned worker;
    uint64_t nodes;
} Quota;

bool quota_refill(Quota *quota, uint64_t nodes);

/* Gives back the nodes not spent, after which budget->drawn counts the nodes searched. */
void quota_close(Quota *quota);

/* False once the budget has run out or the user has cancelled. */
static inline bool quota_spend(Quota *quota, uint64_t nodes) {
    if (quota->nodes < nodes && !quota_refill(quota, nodes)) return false;
    quota->nodes -= nodes;
    return true;
}

#endif
