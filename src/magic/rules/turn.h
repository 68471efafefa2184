/* From the end of one combat to the start of the next. */
#ifndef MAGIC_RULES_TURN_H
#define MAGIC_RULES_TURN_H

#include "magic/model/position.h"

/* Takes a position that referee_play has left, with the game not over, through the cleanup step and
 * the next player's untap step. The dead go, so the creatures are numbered anew, and the players
 * change roles. Nothing triggers on the way. */
arb_status position_next_turn(Position *position, Refusal *error);

/* The same for one creature of a plain position, whose change of size ends with the turn. False if
 * it is dead by then. */
bool creature_next_turn(Permanent *creature, bool untaps);

#endif
