/* A creature that died for nothing. */
#ifndef MAGIC_SEARCH_REVIEW_NEEDLESS_LOSS_H
#define MAGIC_SEARCH_REVIEW_NEEDLESS_LOSS_H

#include "magic/search/review/findings.h"

/* Looks for a choice that loses only some of the creatures that died, kills all that were killed,
 * leaves neither life total worse, and has better prospects. The deaths must follow from the board,
 * and not from a trick. Sets the review's `lost`, and `saving` if there is such a choice. */
arb_status needless_loss_find(LogReview *review, const arb_search *settings, Refusal *error);

#endif
