/* A hash of all that outlasts the turn in a position that a combat has left. */
#ifndef MAGIC_SEARCH_RACE_POSITION_KEY_H
#define MAGIC_SEARCH_RACE_POSITION_KEY_H

#include "magic/model/position.h"

uint64_t position_key(const Position *end);

#endif
