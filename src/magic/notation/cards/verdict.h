/* What came of reading each line of a card. */
#ifndef MAGIC_CARDS_VERDICT_H
#define MAGIC_CARDS_VERDICT_H

#include "magic/notation/cards/face.h"

typedef enum {
    LINE_KEYWORDS,
    LINE_IDLE, /* it changes no combat, unless perhaps an ability of another card sets it off */
    LINE_READ,
    LINE_UNREAD
} Verdict;

Verdict line_verdict(const Card *card, const Reading *reading);

/* Why an idle line is so. */
const char *line_idleness(const Card *card, const Reading *reading);

/* No line is unread. */
bool card_is_reliable(const Card *card);

#endif
