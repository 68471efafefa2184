/* What a position must be: checked once at the door, and asserted inside. */
#ifndef MAGIC_MODEL_CHECK_H
#define MAGIC_MODEL_CHECK_H

#include "magic/model/position.h"

/* Each refuses a player who has already lost. */
arb_status life_check(const Position *position, arb_magic_role role, Refusal *error);
arb_status poison_check(const Position *position, arb_magic_role role, Refusal *error);

/* Refuses a position that no game can be in: such a player, a creature that would already have
 * died, a number that points at no creature. Whether the declarations are legal is for the referee.
 */
arb_status position_check(const Position *position, Refusal *error);

/* The invariant, which holds before, during and after a combat. */
bool position_ok(const Position *position);

#endif
