/* Abilities as they stand in a position: who has them, and which have triggered. */
#ifndef MAGIC_MODEL_TRIGGER_H
#define MAGIC_MODEL_TRIGGER_H

#include "magic/model/keywords.h"

typedef struct {
    const Ability *ability;
    Reference holder;
    bool is_active; /* as of when effects were last applied */
    bool has_begun; /* to apply in this pass, and so it goes on though it is lost (613.6) */
    uint64_t bars;  /* the bits of Permanent.bars that are its own */
} Holding;

/* The triggered ability that a keyword of the table stands for. */
typedef struct KeywordAbility {
    const Keyword *keyword;
    const Ability *ability;
    const struct KeywordAbility *next;
} KeywordAbility;

typedef struct {
    Happenings on;
    Reference subject, other;
    int64_t amount;
    const char *counter;
    bool in_combat_damage;
} Happening;

/* An ability that a happening has set off. */
typedef struct {
    const Ability *ability;
    Reference source;
    Happening happening;
    int32_t keyword_n; /* or the X of a trick */
    uint32_t batch;    /* happenings that come together have the same */
    uint32_t clock;    /* a permanent that has entered since is a new object (400.7) */

    /* Set as it goes on the stack, and as it resolves. */
    const Mode *mode;
    const Action *delayed; /* in place of the mode's actions */
    Reference slots[SLOT_COUNT];
    uint8_t filled;                 /* a bit for each slot */
    arb_magic_role chooser;         /* of the last choice that a player made for itself */
    bool done;                      /* the last action was carried out */
    uint32_t first_made, last_made; /* the timestamps of its tokens */
} Trigger;

enum { TRIGGERED_LIMIT = 32 };

/* The abilities that have triggered in any line of play. */
typedef struct {
    const Ability *abilities[TRIGGERED_LIMIT];
    size_t count; /* past the limit, any may have */
} Triggered;

/* What a combat must remember. */
typedef struct {
    enum {
        MEMORY_DAMAGE, /* the trigger holds only the happening */
        MEMORY_TRIGGERED,
        MEMORY_DELAYED,
        MEMORY_REPLACEMENT /* the trigger's ability is one, and applies for the rest of the turn */
    } kind;
    Trigger trigger;
} Memory;

#endif
