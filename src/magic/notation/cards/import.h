/* What a card index is built in. */
#ifndef MAGIC_CARDS_IMPORT_H
#define MAGIC_CARDS_IMPORT_H

#include "arbitro/magic_cards.h"
#include "core/out.h"

struct arb_magic_import {
    Out index;         /* the header and the records, and once finished the table */
    uint32_t *slots;   /* a hash set of the records' offsets, in which 0 is free */
    size_t slot_count; /* a power of two */
    size_t records, creatures;
    bool finished;
};

#endif
