/* What a card index is built in. */
#ifndef MAGIC_CARDS_IMPORT_H
#define MAGIC_CARDS_IMPORT_H

#include "arbitro/magic_cards.h"
#include "core/out.h"
#include "core/refusal.h"

struct arb_magic_import {
    Out index;         /* the header and the records, and once finished the table */
    uint32_t *slots;   /* a hash set of the records' offsets, in which 0 is free */
    size_t slot_count; /* a power of two */
    size_t records, creatures;
    bool finished;
};

/* As the released functions. No pointer is NULL but the import that is freed, and a face's strings.
 */
arb_magic_import *card_import_new(void);
arb_status card_import_add(arb_magic_import *import, const arb_magic_face *face, Refusal *error);
arb_status card_import_finish(arb_magic_import *import, arb_magic_cards *cards, Refusal *error);
void card_import_free(arb_magic_import *import);

#endif
