/* Reading a card's rules text. */
#ifndef MAGIC_NOTATION_CARDS_RULES_TEXT_H
#define MAGIC_NOTATION_CARDS_RULES_TEXT_H

#include "magic/model/permanent.h"

typedef void AbilityFn(void *data, Text ability);

/* Hears of the text that changes nothing in the creature. Either function may be NULL. */
typedef struct {
    void *data;
    AbilityFn *unmodelled; /* a line that may matter in combat, and is left out */
    AbilityFn *inert;      /* an ability that cannot matter there, such as flash */
} TextListener;

/* Gives the creature what its rules text grants without conditions. Returns the number of lines
 * that are not modelled. */
size_t rules_text_read(const char *name, const char *text, Permanent *creature,
                       TextListener listener);

#endif
