/* What the player can see of a game's state. */
#ifndef MAGIC_NOTATION_LOG_SNAPSHOT_H
#define MAGIC_NOTATION_LOG_SNAPSHOT_H

#include "magic/notation/log/game_state.h"

/* Replaces the board. Its cards are the permanents by id, and then those of the hand of `seat`
 * that could be cast in combat. False when out of memory. */
bool snapshot_take(const GameState *state, uint8_t seat, LoggedBoard *board);

/* One permanent, without what annotations tell of it. */
Logged snapshot_of_object(const GameState *state, const GameObject *object);

#endif
