/* From a card's face to a creature. */
#ifndef MAGIC_CARDS_FACE_H
#define MAGIC_CARDS_FACE_H

#include "arbitro/magic_cards.h"
#include "magic/model/permanent.h"

/* Inside the library no string of a face is NULL, and its text has no reminders. */
typedef arb_magic_face Face;

/* Whether it has a power and a toughness, as a creature or a Vehicle has. */
static inline bool face_fights(const Face *face) { return *face->power && *face->toughness; }

/* Fills in the whole creature, but for its worth. False when the printed size is not two whole
 * numbers, and the user must give one. The creature borrows the face's strings. */
bool face_to_creature(const Face *face, Creature *creature);

typedef void AbilityFn(void *data, Text ability);

/* Hears of the text that changes nothing in the creature. Either function may be NULL. */
typedef struct {
    void *data;
    AbilityFn *unmodelled; /* a line that may matter in combat, and is left out */
    AbilityFn *inert;      /* an ability that cannot matter there, such as flash */
} TextListener;

/* Gives the creature what its rules text grants without conditions. Returns the number of lines
 * that are not modelled. */
size_t rules_text_read(const char *name, const char *text, Creature *creature,
                       TextListener listener);

#endif
