/* What could explain a play that looks worse than the best. */
#ifndef MAGIC_SEARCH_REVIEW_EXCUSES_H
#define MAGIC_SEARCH_REVIEW_EXCUSES_H

#include "magic/search/review/findings.h"

/* Sets the doubts and the excuses of a review that has its finding. */
arb_status excuses_find(LogReview *review, Refusal *error);

#endif
