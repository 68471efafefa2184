/* The terms of rules text, in words. */
#ifndef MAGIC_NOTATION_SUMMARY_TERMS_H
#define MAGIC_NOTATION_SUMMARY_TERMS_H

#include "core/out.h"
#include "magic/model/terms.h"

/* "this card", "each other Elf you control" */
void noun_write(Out *out, const Noun *noun);

/* Those that pass the test, after an article such as "a" or "no": "a Wall you control". With no
 * article they are plural. One permanent or player that is named by itself takes none. */
void description_write(Out *out, const char *article, const Test *test);

/* "there is no Island you control" */
void condition_write(Out *out, const Test *test);

/* "the number of creatures you control" */
void amount_write(Out *out, const Amount *amount);

static inline bool noun_is_you(const Noun *noun) { return noun && noun->kind == NOUN_YOU; }

#endif
