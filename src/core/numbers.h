/* Whole numbers: reading one, and small sums. */
#ifndef CORE_NUMBERS_H
#define CORE_NUMBERS_H

#include "core/refusal.h"

static inline int64_t least_of(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t most_of(int64_t a, int64_t b) { return a > b ? a : b; }

/* A whole number with an optional sign, and nothing else. `what` names it in the refusal, which is
 * ARB_SYNTAX for no whole number and ARB_LIMIT for one outside least..most. */
arb_status text_to_integer(Text text, const char *what, int64_t least, int64_t most, int64_t *value,
                           Refusal *error);

#endif
