/* What follows a creature's size: flying, red, 2 +1/+1 counters, worth 5, blocks 1. */
#ifndef MAGIC_NOTATION_ATTRIBUTES_H
#define MAGIC_NOTATION_ATTRIBUTES_H

#include "magic/model/position.h"
#include "magic/notation/cards/cards.h"

enum { SHARE_LIMIT = 64, MORE_BLOCK_LIMIT = 64, ATTACHMENT_LIMIT = 32 }; /* typed on one creature */

/* An Aura or Equipment that follows "with". */
typedef struct {
    const Card *card;
    Text attributes;
    bool is_opponents;
} Attachment;

/* All that one line of notation says. */
typedef struct {
    Permanent creature;
    int32_t copies;
    int32_t power_bonus, toughness_bonus; /* that lasts, and is not yet in the creature's size */
    bool has_worth;
    arb_magic_step step;    /* in which the next share falls, if the creature strikes first */
    CardDatabase *database; /* NULL where no card or other kind of counter is looked for */
    size_t share_count, more_block_count, attachment_count;

    /* The rest need not be zeroed. */
    Share shares[SHARE_LIMIT]; /* with no role or source yet */
    uint32_t more_blocks[MORE_BLOCK_LIMIT];
    Attachment attachments[ATTACHMENT_LIMIT];
} Entry;

static inline void entry_clear(Entry *entry) { memset(entry, 0, offsetof(Entry, shares)); }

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
