/* From a card's face to a creature. */
#ifndef MAGIC_CARDS_FACE_H
#define MAGIC_CARDS_FACE_H

#include "arbitro/magic_cards.h"
#include "magic/model/permanent.h"

/* Inside the library no string of a face is NULL, and its text has no reminders. */
typedef arb_magic_face Face;

/* A type line that joins a creature's to its Adventure's stands for the creature. */
static inline bool face_is_spell(const Face *face) {
    return (strstr(face->type_line, "Instant") || strstr(face->type_line, "Sorcery")) &&
           !strstr(face->type_line, "Creature");
}

/* Whether it has a power and a toughness, as a creature or a Vehicle has. Card files repeat those
 * on the spell that shares a creature's card. */
static inline bool face_fights(const Face *face) {
    return *face->power && *face->toughness && !face_is_spell(face);
}

/* Fills in the whole creature, but for its worth. False when the printed size is not two whole
 * numbers, and the user must give one. The creature borrows the face's strings. */
bool face_to_creature(const Face *face, Permanent *creature);

#endif
