/* What could explain a play that looks worse than the best. */
#ifndef MAGIC_SEARCH_REVIEW_EXCUSES_H
#define MAGIC_SEARCH_REVIEW_EXCUSES_H

#include "magic/search/review/findings.h"

/* Sets the doubts and the excuses of a review that has its finding. */
arb_status excuses_find(LogReview *review, Refusal *error);

/* The causes of some excuses, one by one. The score of a combat counts no card that is drawn and no
 * later trigger, and a board keeps for the next turn all that it shows. */
bool place_may_repay_loss(const LogReview *review, const LoggedPlace *place);
bool place_may_revert(const LogReview *review, const LoggedPlace *place);
const LoggedPlace *instant_to_hope_for(const LoggedPosition *logged); /* or NULL */

#endif
