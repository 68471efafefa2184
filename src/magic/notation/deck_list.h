/* What deck lists put around a card's name: "4 Serra Angel (DMU) 33 *F*". */
#ifndef MAGIC_NOTATION_DECK_LIST_H
#define MAGIC_NOTATION_DECK_LIST_H

#include "core/refusal.h"

/* Takes a count from the front ("4 Swamp", "4x", "x4") or else from the end ("Swamp x4", "(4x)").
 * It is 1 when there is none. */
arb_status deck_list_cut_count(Text *text, int32_t *count, Refusal *error);

/* Takes a set and a collector number: "(DMU) 33 *F*", "[DMU:33]" or "|DMU|1". It leaves what
 * starts with an attribute. */
typedef bool IsAttribute(Text text);
void deck_list_skip_printing(Text *text, IsAttribute *is_attribute);

#endif
