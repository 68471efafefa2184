/* Comparing what comes of two choices. */
#ifndef MAGIC_SEARCH_REVIEW_PROSPECTS_H
#define MAGIC_SEARCH_REVIEW_PROSPECTS_H

#include "magic/search/advice.h"

#define REVIEW_OPTIONS (&(const AdviceOptions){.ahead = true, .turns = ARB_MAGIC_USUAL_TURNS_AHEAD})

/* By a proof, or else by an estimate that is higher by more than `margin` thousandths. */
bool prospects_are_better(Prospects one, Prospects other, arb_magic_role player, int32_t margin);

#endif
