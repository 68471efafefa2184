/* Scanning keywords. */
#ifndef MAGIC_NOTATION_WORDS_KEYWORD_SCAN_H
#define MAGIC_NOTATION_WORDS_KEYWORD_SCAN_H

#include "core/names.h"
#include "magic/model/keywords.h"

/* Gives the creature the keyword that comes next, if one does, and sets *found. */
arb_status keyword_scan(Text *text, Permanent *creature, bool *found, Refusal *error);

/* Takes a keyword that cannot matter in combat, such as flash or ward {2}, with its cost. */
bool keyword_scan_inert(Text *text);

/* Offers every keyword as a correction. */
void keywords_offer(Nearest *nearest);

#endif
