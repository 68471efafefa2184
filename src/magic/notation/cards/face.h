/* From a card's face to a permanent. */
#ifndef MAGIC_CARDS_FACE_H
#define MAGIC_CARDS_FACE_H

#include "arbitro/magic_cards.h"
#include "magic/notation/text/card_text.h"

/* One face of a card or a token, as printed, but that its text has no reminders. Only the costs
 * may be NULL. */
typedef struct {
    const char *name, *layout, *type_line, *text, *power, *toughness, *colours;
    const char *cost;           /* "{1}{G}", "" for none, NULL when it is not known */
    bool is_token, shares_name; /* with a card, so that "token" must follow it */
    bool lacks_text; /* its text and colours were not kept: index 1 has them only if it fights */
    /* On a transformed or flipped face, the cost that gives its mana value (712.8e, 710.1c). */
    const char *front_cost;
} Face;

/* A type line that joins a creature's to its Adventure's stands for the creature. */
static inline bool face_is_spell(const Face *face) {
    return (strstr(face->type_line, "Instant") || strstr(face->type_line, "Sorcery")) &&
           !strstr(face->type_line, "Creature");
}

static inline bool face_is_instant(const Face *face) {
    return face_is_spell(face) && strstr(face->type_line, "Instant");
}

/* Whether it has a power and a toughness, as a creature or a Vehicle has. Card files repeat those
 * on the spell that shares a creature's card. */
static inline bool face_fights(const Face *face) {
    return *face->power && *face->toughness && !face_is_spell(face);
}

/* A face as it has been read. It must stay where it is. */
typedef struct {
    Face face;
    Permanent permanent; /* but for its worth; it borrows the face's strings */
    const Reading *readings;
    const Ability *as_creature; /* all its abilities, once its own has made it one; or NULL */
} Card;

/* The card of a permanent that has one. */
static inline const Card *card_of(const Permanent *permanent) {
    return (const Card *)((const char *)permanent->printed - offsetof(Card, permanent));
}

/* False when out of memory. */
bool card_read(Arena *arena, const Face *face, Card *card);

static inline bool card_can_be_attached(const Card *card) {
    return card->permanent.kinds & (KIND_AURA | KIND_EQUIPMENT) ||
           strstr(card->face.text, "Bestow");
}

/* Whether its text gives each part of its size that is not printed as a number. */
bool card_defines_size(const Card *card);

#endif
