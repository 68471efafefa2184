/* The plays that a user gives to the referee. */
#ifndef MAGIC_NOTATION_PLAYS_H
#define MAGIC_NOTATION_PLAYS_H

#include "magic/model/position.h"
#include "magic/notation/cards/cards.h"

/* "after attackers" and so on, by arb_magic_phase. */
extern const char *const play_steps[ARB_MAGIC_PHASE_END];

/* Adds one after the others: "after blockers, the attacker casts Giant Growth on attacker 1". The
 * permanents that it names are on the board already. A card that is not in the hand is put there.
 */
arb_status play_add(Position *position, Text text, CardDatabase *database, Refusal *error);

#endif
