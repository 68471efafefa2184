/* What is done once a whole board has been read. */
#ifndef MAGIC_NOTATION_BOARD_FINISH_H
#define MAGIC_NOTATION_BOARD_FINISH_H

#include "magic/model/position.h"
#include "magic/notation/cards/cards.h"

/* On each side of a board whose rules text can act in a combat. */
enum { TEXT_BOARD_LIMIT = 500, TEXT_CARD_LIMIT = 100 };

/* Has `read` fill in the empty position from the database. If there is any rules text, it then
 * applies the static abilities and sets the position up for the rest. Last it checks the position,
 * which borrows from the database. `read` may be called twice. */
typedef arb_status BoardFn(void *data, Refusal *error);
arb_status board_read_whole(BoardFn *read, void *data, Position *position, CardDatabase *database,
                            Refusal *error);

/* Adds "7 cards in graveyard", "monarch" or "no monarch" to what is known of the player. */
arb_status fact_read(Text text, CardDatabase *database, Player *player, Refusal *error);

#endif
