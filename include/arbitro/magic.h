/* Magic: The Gathering's combat. */
#ifndef ARBITRO_MAGIC_H
#define ARBITRO_MAGIC_H

#include "magic_board.h"
#include "magic_cards.h"
#include "magic_combat.h"
#include "magic_duel.h"
#include "magic_log.h"
#include "magic_position.h"

#endif
