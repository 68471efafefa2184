/* The worst that a combat can still come to for the attacker, as a bound on the swing back. */
#ifndef MAGIC_SEARCH_SWING_BOUND_H
#define MAGIC_SEARCH_SWING_BOUND_H

#include "magic/model/position.h"

/* Whether the swing back can only be easier for the opponent with more and larger creatures, and
 * against fewer blockers. Without that there is no bound. */
bool swing_is_monotone(const Position *position);

/* Turns a position with a declared attack into the end of a combat in which every attacker ends
 * tapped, and every one of the defender's creatures lives, as large as it could come back. */
void swing_assume_worst(Position *position);

#endif
