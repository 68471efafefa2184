/* The keyword table. Reading, writing, the default worth, the bounds of the searches and `magic
 * keywords` all go by it. */
#ifndef MAGIC_MODEL_KEYWORDS_H
#define MAGIC_MODEL_KEYWORDS_H

#include "magic/model/permanent.h"

typedef enum {
    PARAMETER_NONE,    /* flying: a bit of `keywords` */
    PARAMETER_NUMBER,  /* toxic 2: a field, in which the copies add up */
    PARAMETER_COPIES,  /* exalted: a field that counts the copies */
    PARAMETER_QUALITY, /* protection from red */
    PARAMETER_LAND     /* swampwalk */
} KeywordParameter;

typedef struct {
    const char *name; /* in lower case, as cards print it */
    KeywordParameter parameter;
    unsigned slot; /* its arb_magic_keyword or, for a number or copies, its field's offset */
    Capabilities can;
    char rule[10];                 /* in the Comprehensive Rules */
    int8_t worth, worth_per_power; /* what each copy, or each point of N, adds; in quarters */
    const char *meaning;
    const char *spellings; /* its other spellings, between commas; may be NULL */
} Keyword;

extern const Keyword magic_keywords[];
extern const size_t magic_keyword_count;

/* The row of a keyword that has no parameter. */
const Keyword *keyword_row(arb_magic_keyword keyword);

/* N, or the number of copies, or 1; and 0 when the creature lacks the keyword, or when the row
 * only acts as an earlier one. */
int32_t keyword_amount(const Keyword *keyword, const Permanent *creature);

/* Each goes by the keywords and rules of the second permanent. */
void traits_gain(Permanent *permanent, const Permanent *gained);
void traits_lose(Permanent *permanent, const Permanent *lost);

/* Whether it has an ability, or a keyword that acts only as one, that a combat can set off. */
bool permanent_has_live_text(const Permanent *permanent);

/* What its keywords declare that they can do. */
Potential permanent_potential(const Permanent *permanent);

#endif
