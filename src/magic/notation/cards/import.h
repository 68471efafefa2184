/* What a card index is built in. */
#ifndef MAGIC_CARDS_IMPORT_H
#define MAGIC_CARDS_IMPORT_H

#include "core/list.h"
#include "core/out.h"
#include "core/refusal.h"
#include "magic/notation/cards/face.h"

typedef struct {
    uint32_t offset : 31;    /* of a record; 0 in a free slot */
    uint32_t is_novelty : 1; /* in every printing so far */
} RecordSlot;

typedef struct {
    uint32_t key, offset; /* an arena_key, and its record's */
} ArenaId;

struct arb_magic_import {
    Out index;                 /* the header and the records, and once finished the table */
    RecordSlot *slots;         /* a hash set of the records */
    size_t slot_count;         /* a power of two */
    size_t records, creatures; /* tokens are not counted as creatures */
    LIST_OF(ArenaId) ids;
    bool finished;
};

/* As the released functions. No pointer is NULL but the import that is freed, and a face's strings.
 */
arb_magic_import *card_import_new(void);
arb_status card_import_add(arb_magic_import *import, const arb_magic_face *face, Refusal *error);
arb_status card_import_finish(arb_magic_import *import, arb_magic_cards *cards, Refusal *error);
void card_import_free(arb_magic_import *import);

/* A face with what else a card file says of it. Any string may be NULL. */
typedef struct {
    Face face;
    const char *card_name; /* of the whole card: "Delver of Secrets // Insectile Aberration" */
    bool is_novelty; /* a playtest card, a joke or a keepsake: left out if a real card has its name
                      */
    uint32_t arena_id; /* or 0 */
} Printing;

arb_status card_import_add_printing(arb_magic_import *import, const Printing *printing,
                                    Refusal *error);

#endif
