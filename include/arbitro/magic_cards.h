/* Magic's cards, and reading creatures and boards from text. Include arbitro/magic.h for the whole
 * game. */
#ifndef ARBITRO_MAGIC_CARDS_H
#define ARBITRO_MAGIC_CARDS_H

#include "magic_board.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One face of a card, as Scryfall or MTGJSON gives it. NULL is the same as "". Hand over every
 * face: the library decides which are creatures that can be in a game. */
typedef struct arb_magic_face {
    const char *name;              /* of this face alone: "Insectile Aberration" */
    const char *layout;            /* of the whole card: "normal", "transform", "token" */
    const char *type_line;         /* "Creature — Human Insect" */
    const char *text;              /* its rules text, with a newline between abilities */
    const char *power, *toughness; /* as printed: "3", "1+*" */
    const char *colours;           /* letters out of WUBRG */
} arb_magic_face;

#ifdef __cplusplus
}
#endif
#endif
