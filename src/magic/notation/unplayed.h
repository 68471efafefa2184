/* Ways of using a card that no search tries. Each gets an ability that does nothing, so that an
 * answer says when it could matter. */
#ifndef MAGIC_NOTATION_UNPLAYED_H
#define MAGIC_NOTATION_UNPLAYED_H

#include "magic/model/position.h"
#include "magic/notation/cards/face.h"

/* The first line that bears on how a permanent is cast or enters, or NULL. A board takes those as
 * done, and so they are not read. */
const Reading *line_of_entering(const Card *card);

/* For a card in a hand: its other costs, and its being cast again. False when out of memory. */
bool unplayed_add_to_hand(const Card *card, Arena *arena, Permanent *held);

/* For the permanents: what their players could do in a main phase, with the mana that was given. */
bool unplayed_add_to_board(Position *position, Arena *arena);

#endif
