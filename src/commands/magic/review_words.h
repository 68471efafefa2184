/* The sentences of a logged turn's review, which the text and the JSON share. */
#ifndef COMMANDS_MAGIC_REVIEW_WORDS_H
#define COMMANDS_MAGIC_REVIEW_WORDS_H

#include "magic/search/review/review.h"

enum { LAST_EXCUSE = ARB_MAGIC_OTHER_GAIN };

/* "attack with Serra Angel 4/4", "do not block". */
void review_write_choice(Out *out, const LogReview *review, const Choice *choice);

/* "an estimated 61% chance to win", "a forced loss on turn 12". Turns are the game's own. */
void review_write_prospects(Out *out, const LogReview *review, Prospects prospects);

/* One or two sentences: the finding, or else how the play compares with the best. */
void review_write_verdict(Out *out, const LogReview *review);

/* A phrase for one of the review's excuses. */
void review_write_excuse(Out *out, const LogReview *review, uint32_t excuse);

#endif
