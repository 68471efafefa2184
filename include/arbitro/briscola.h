/* Briscola: cards and scores, the referee, the open-hand solver, records, and computer players. */
#ifndef ARBITRO_BRISCOLA_H
#define ARBITRO_BRISCOLA_H

#include "briscola_cards.h"
#include "briscola_env.h"
#include "briscola_game.h"
#include "briscola_move.h"
#include "briscola_player.h"
#include "briscola_record.h"
#include "briscola_review.h"

#endif
