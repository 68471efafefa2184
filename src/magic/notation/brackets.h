/* The bracket form of a duel, [[P,T,A],[P,T,A]]. */
#ifndef MAGIC_NOTATION_BRACKETS_H
#define MAGIC_NOTATION_BRACKETS_H

#include "magic/rules/duel.h"

/* Reads the bracket form, with any # comment, from clean text. */
arb_status brackets_read(Text text, Fighter fighters[2], Refusal *error);

/* The abilities that a word such as "DF" stands for, or 0 when it is not such a word. */
unsigned abilities_from_letters(Text word);

#endif
