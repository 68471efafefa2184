/* The review of the player's attack or blocks in one turn of a logged game. */
#ifndef MAGIC_SEARCH_REVIEW_REVIEW_H
#define MAGIC_SEARCH_REVIEW_REVIEW_H

#include "magic/search/review/findings.h"

/* `logged` is read, and is of the turn's step of choice. Free the review whether this succeeds or
 * not. */
arb_status log_review(const LogGame *game, const LoggedPosition *logged, const arb_search *settings,
                      LogReview *review, Refusal *error);
void log_review_free(LogReview *review);

#endif
