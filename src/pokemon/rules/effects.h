/* Everything that changes a type's effect, as rows of data. A row applies when all of its
 * conditions hold; a condition left at zero always does. */
#ifndef POKEMON_RULES_EFFECTS_H
#define POKEMON_RULES_EFFECTS_H

#include "pokemon/model/tables.h"

typedef enum {
    TARGET_ABILITY,
    ATTACKER_ABILITY,
    EITHER_ABILITY, /* it counts once, even if both sides have it */
    TARGET_ITEM,
    ATTACKER_ITEM,
    THE_MOVE,   /* with no ids, any move that has the row's traits */
    THE_TARGET, /* a rule about its type */
    SOURCE_COUNT
} Source;

typedef enum {
    /* Before the chart is read */
    DO_CANCEL,     /* later rows of the class `cancels` do nothing */
    DO_RETYPE,     /* the attack becomes the type `to`, which may be none */
    DO_ADD_TYPE,   /* it is of the type `to` as well */
    DO_OBEY_CHART, /* a status move is stopped by the chart's immunities */
    /* On the chart's entries for the target's type `against`, or for each of its types */
    DO_IGNORE_IMMUNITY, /* an immunity becomes neutral */
    DO_NEUTRALIZE,      /* if there is an immunity, the whole hit is neutral */
    DO_MAKE_WEAK,
    DO_CUT_WEAKNESS,
    /* On the product of those entries */
    DO_BLOCK,
    DO_RESIST, /* the hit counts as not very effective */
    DO_SCALE,
} Action;

/* What another row can cancel. A row is also of the class CLASS_OF(its source). */
#define CLASS_OF(source) (1U << (source))
typedef enum {
    BREAKABLE = CLASS_OF(SOURCE_COUNT), /* a target's ability, unless its row is UNBREAKABLE */
    BREAKER = BREAKABLE << 1,
    AIRBORNE = BREAKABLE << 2,
    WEATHER = BREAKABLE << 3,
    BERRY = BREAKABLE << 4,
    CONTACT = BREAKABLE << 5,
    POISON_PROOF = BREAKABLE << 6,
    CLASS_COUNT = SOURCE_COUNT + 7
} Class;

enum {
    IF_SUPER = 1 << 0, /* super effective, by the chart */
    IF_NOT_SUPER = 1 << 1,
    IF_RESISTED = 1 << 2,
    IF_NOT_RESISTED = 1 << 3,
    IF_PLAIN_TYPE = 1 << 4,  /* the move does not choose its own type */
    STATUS_TOO = 1 << 5,     /* without this or a trait, a row is for damaging moves only */
    UNBREAKABLE = 1 << 6,    /* Mold Breaker does not get past it */
    UNSUPPRESSIBLE = 1 << 7, /* nothing cancels it */
    ONCE = 1 << 8,           /* it lasts for one hit */
};

enum { EFFECT_ID_LIMIT = 4 };

typedef struct {
    Source source;
    Id ids[EFFECT_ID_LIMIT];
    Action action;
    Class cancels, classes;
    uint8_t numerator, denominator;
    Type to;

    uint8_t since, until; /* generations, where they differ from the source's own */
    Type type, against;   /* the attack's type, and one of the target's */
    Id move, ability;     /* the latter on either side */
    Family family;        /* in place of ids: any such item for the attack's type */
    uint32_t traits;      /* any of these */
    unsigned flags;
} Effect;

typedef struct {
    const Effect *rows;
    size_t count;
} Stage;

/* Rows apply in their order. */
extern const Stage pokemon_before_chart, pokemon_on_chart, pokemon_after_chart;

/* Whether an ability or an item has a row that can bear on a bare type, dealt or taken. */
bool pokemon_bears_on_types(Kind kind, Id id);

#endif
