/* The terms that rules text is read into: who is meant, under what condition, and how much. They
 * are trees that never change once they are read, and that the cards own. */
#ifndef MAGIC_MODEL_TERMS_H
#define MAGIC_MODEL_TERMS_H

#include "arbitro/core.h"

typedef struct Noun Noun;
typedef struct Test Test;
typedef struct Amount Amount;

typedef enum {
    /* At most one permanent or player. */
    NOUN_SELF,
    NOUN_BEARER,    /* what it enchants or equips */
    NOUN_SUBJECT,   /* of the happening that triggered it */
    NOUN_OTHER,     /* that the subject blocked, damaged and so on */
    NOUN_AFFECTED,  /* each one that the effect is being applied to */
    NOUN_CANDIDATE, /* the one that is being tested */
    NOUN_CHOSEN,    /* the target or other choice in `slot` */
    NOUN_YOU,
    NOUN_OPPONENT,
    NOUN_ACTIVE_PLAYER,
    NOUN_DEFENDING_PLAYER,
    NOUN_CHOOSER,    /* the player who is making a choice */
    NOUN_CONTROLLER, /* of `of` */

    /* Any number. */
    NOUN_ALL,  /* that pass `test` */
    NOUN_MADE, /* the tokens that the ability has made */
    NOUN_BOTH  /* `of` and `also` */
} NounKind;

enum { SORT_PLAYER = 1, SORT_CREATURE = 2, SORT_LAND = 4, SORT_OTHER = 8, SORT_ANY = 15 };

struct Noun {
    NounKind kind;
    uint32_t slot;
    uint32_t sorts; /* what it or its bearer can be */
    const Test *test;
    const Noun *of, *also;
};

static inline bool noun_is_single(const Noun *noun) { return noun->kind < NOUN_ALL; }

/* A condition, or a test of a candidate. No test at all is passed. */
typedef enum {
    TEST_AND, /* of `first` and `second` */
    TEST_OR,
    TEST_NOT,      /* of `first` */
    TEST_OF,       /* `noun` holds one that passes `first` */
    TEST_AT_LEAST, /* `amount` is at least `than` */
    TEST_DONE,     /* the last action was carried out: "if you do" */
    TEST_HIDDEN,   /* it turns on chance, or on cards that nobody can see; it is taken to hold */

    /* Of the candidate. */
    TEST_IS,            /* one of `noun` */
    TEST_CONTROLLED_BY, /* `noun` */
    TEST_PLAYER,
    TEST_ACTIVE, /* it is that player's turn */

    /* Of a candidate that is a permanent. */
    TEST_PERMANENT,
    TEST_QUALITY, /* any of `value`, as arb_magic_quality */
    TEST_KIND,    /* any of `value`, as in kinds.h */
    TEST_TYPE,    /* the creature type `value` */
    TEST_LAND,    /* any of `value`, as arb_magic_land */
    TEST_STATE,   /* any of `value` */
    TEST_KEYWORD, /* the row `value` of the keyword table */
    TEST_NAMED,   /* `name` */
    TEST_CHOSEN_COLOUR,
    TEST_CHOSEN_TYPE,
    TEST_SHARES_COLOUR, /* with `noun` */
    TEST_SHARES_TYPE,
    TEST_ATTACKING,
    TEST_BLOCKING,
    TEST_BLOCKED,
    TEST_UNBLOCKED,
    TEST_FIGHTS,      /* it blocks or is blocked by `noun` */
    TEST_BEARS,       /* an attachment that passes `first` */
    TEST_ATTACHED_TO, /* `noun` */
    TEST_DAMAGED,     /* in this turn */
    TEST_HAS_DAMAGED, /* `noun`, in this combat */
    TEST_DAMAGED_BY   /* likewise */
} TestKind;

struct Test {
    TestKind kind;
    uint64_t value;
    const char *name;
    const Test *first, *second;
    const Noun *noun;
    const Amount *amount, *than; /* without `than`, a fact that stands for what is not known */
};

typedef enum {
    AMOUNT_NUMBER,
    AMOUNT_SUM, /* of `first` and `second` */
    AMOUNT_PRODUCT,
    AMOUNT_HALF,      /* of `first`, rounded down */
    AMOUNT_THAT_MUCH, /* the damage, life or counters of the happening */
    AMOUNT_KEYWORD_N, /* the N of the keyword that the ability spells out, or the X of a cost */

    /* Added up over `noun` or, with `greatest` or `least`, that one among it. */
    AMOUNT_COUNT,
    AMOUNT_POWER,
    AMOUNT_TOUGHNESS,
    AMOUNT_MANA_VALUE,
    AMOUNT_DEVOTION, /* to the colours `number` */
    AMOUNT_COUNTERS, /* of the kind `name`, or of any if that is NULL */
    AMOUNT_LIFE,
    AMOUNT_POISON,
    AMOUNT_LIFE_GAINED, /* in this combat */
    AMOUNT_LIFE_LOST,
    AMOUNT_FACT, /* `name`, which the user gives; the happenings `number` put it out of date */

    AMOUNT_COLOURS,    /* the different ones among `noun` */
    AMOUNT_LAND_TYPES, /* likewise, of the basic ones */
    AMOUNT_DEAD        /* those that have died in this combat and pass the test of `noun` */
} AmountKind;

struct Amount {
    AmountKind kind;
    bool greatest, least;
    int64_t number;
    const char *name;
    const Noun *noun;
    const Amount *first, *second;
};

#define HAND_FACT "cards in hand"
#define STARTING_LIFE_FACT "starting life" /* which is 20 unless it is given */

/* No amount passes this either way, so that sums of them cannot overflow. */
#define AMOUNT_LIMIT ((int64_t)INT32_MAX)

static inline int64_t amount_clamp(int64_t amount) {
    return amount > AMOUNT_LIMIT ? AMOUNT_LIMIT : amount < -AMOUNT_LIMIT ? -AMOUNT_LIMIT : amount;
}

#endif
