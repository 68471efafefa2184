/* Cards that a test makes up, to see how their rules text is read and how it plays. */
#ifndef TESTS_MAGIC_INVENTED_H
#define TESTS_MAGIC_INVENTED_H

#include "support/check.h"

/* Creatures and Vehicles are 2/2 and white. With no type line it is a legendary Human. */
typedef struct {
    const char *text, *type_line;
} Invented;

#define ENCHANTMENT "Enchantment"
#define AURA "Enchantment — Aura"

/* The text is that of a card named Ilse. `part` is looked for in the summary of its abilities. */
void assert_read(Invented card, const char *part);
void assert_idle(Invented card);
void assert_unread(Invented card);

/* Each asks "magic WORDS --json" about the cards Ilse and Otto. The first wants a reliable answer
 * that holds the part, and the second an answer that is not reliable. */
void assert_plays(Invented ilse, Invented otto, const char *words, const char *part);
void assert_doubted(Invented ilse, Invented otto, const char *words);

/* These take the members of each card, or its text alone. */
#define READ(part, ...) assert_read((Invented){__VA_ARGS__}, part)
#define IDLE(...) assert_idle((Invented){__VA_ARGS__})
#define UNREAD(...) assert_unread((Invented){__VA_ARGS__})
#define PLAYS(text, words, part) assert_plays((Invented){text}, (Invented){""}, words, part)
#define DOUBTED(text, words) assert_doubted((Invented){text}, (Invented){""}, words)

#endif
