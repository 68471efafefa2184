/* The keyword table. Reading, writing, the default worth and `magic keywords` all go by it. */
#ifndef MAGIC_KEYWORDS_H
#define MAGIC_KEYWORDS_H

#include "magic/creature.h"

typedef enum {
    PARAMETER_NONE,    /* flying: a bit of `keywords` */
    PARAMETER_NUMBER,  /* toxic 2: a field, in which the copies add up */
    PARAMETER_COPIES,  /* exalted: a field that counts the copies */
    PARAMETER_QUALITY, /* protection from red */
    PARAMETER_LAND     /* swampwalk */
} KeywordParameter;

typedef struct {
    const char *name;      /* in lower case, as cards print it */
    const char *spellings; /* its other spellings, between commas; may be empty */
    KeywordParameter parameter;
    size_t slot;      /* its arb_magic_keyword or, for a number or copies, its field's offset */
    const char *rule; /* in the Comprehensive Rules */
    const char *meaning;
    int8_t worth, worth_per_power; /* what each copy, or each point of N, adds; in quarters */
} Keyword;

extern const Keyword magic_keywords[];
extern const size_t magic_keyword_count;

/* The row of a keyword that has no parameter. */
const Keyword *keyword_row(arb_magic_keyword keyword);

/* N, or the number of copies, or 1; and 0 when the creature lacks the keyword. */
int32_t keyword_amount(const Keyword *keyword, const Creature *creature);

/* Whether the referee takes it into account. */
bool keyword_modelled(const Keyword *keyword);

/* The name of the lowest bit that is set: "swampwalk"; "red" or "artifacts". */
const char *landwalk_name(uint32_t lands);
const char *protection_name(uint32_t qualities);

#endif
