/* What follows a creature's size: flying, red, 2 +1/+1 counters, worth 5, blocks 1. */
#ifndef MAGIC_NOTATION_ATTRIBUTES_H
#define MAGIC_NOTATION_ATTRIBUTES_H

#include "magic/model/position.h"

enum { SHARE_LIMIT = 64 }; /* typed on one creature */

/* All that one line of notation says. */
typedef struct {
    Permanent creature;
    int32_t copies;
    int32_t power_bonus, toughness_bonus; /* that lasts, and is not yet in the creature's size */
    bool has_worth;
    arb_magic_step step; /* in which the next share falls, if the creature strikes first */
    size_t share_count;
    Share shares[SHARE_LIMIT]; /* with no role or source yet */
} Entry;

/* Adds every attribute in the text to the entry. */
arb_status attributes_read(Text text, Entry *entry, Refusal *error);

/* Whether the text starts with an attribute. */
bool attribute_comes_next(Text text);

/* Whether it starts with a keyword, or with a state such as "tapped". */
bool ability_or_state_comes_next(Text text);

/* Whether it starts with a change of size, such as +3/+3 or -2/-0, that is not a counter. */
bool bonus_comes_next(Text text);

/* "tapped", "home" and so on, for one arb_magic_state. */
const char *creature_state_name(uint32_t state);

#endif
