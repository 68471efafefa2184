/* From a card's face to a creature. */
#ifndef MAGIC_CARDS_FACE_H
#define MAGIC_CARDS_FACE_H

#include "arbitro/magic_cards.h"
#include "magic/model/permanent.h"

/* One face of a card or a token, as printed, but that its text has no reminders. Only the costs
 * may be NULL. */
typedef struct {
    const char *name, *layout, *type_line, *text, *power, *toughness, *colours;
    const char *cost; /* "{1}{G}", "" for none, NULL when it is not known */
    bool is_token;
    bool lacks_text; /* its text and colours were not kept: index 1 has them only if it fights */
    /* On a transformed or flipped face, the cost that gives its mana value (712.8e, 710.1c). */
    const char *front_cost;
} Face;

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
