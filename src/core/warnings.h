/* Things that were read but look like slips. Each is worded and placed as a refusal is. */
#ifndef CORE_WARNINGS_H
#define CORE_WARNINGS_H

#include "core/refusal.h"

enum { WARNING_LIMIT = 100 }; /* later ones are dropped */

/* Starts as all zeros. */
typedef struct {
    Refusal *items;
    size_t count, capacity;
    bool out_of_memory;
} Warnings;

/* Room for one more, to be filled in with REFUSAL_SET(warning, ARB_OK, ...). NULL when `warnings`
 * is, or when it is full. */
Refusal *warnings_add(Warnings *warnings);
void warnings_free(Warnings *warnings);

static inline size_t warnings_count(const Warnings *warnings) {
    return warnings ? warnings->count : 0;
}

#endif
