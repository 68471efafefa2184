/* The one way from a game to the players: which games they know, and what they are shown. */
#ifndef BRISCOLA_SEARCH_TURN_H
#define BRISCOLA_SEARCH_TURN_H

#include "briscola/model/observation.h"
#include "core/refusal.h"

/* Refuses all but an unfinished two-player game from a whole deal, with no variant. */
arb_status briscola_check_playable(const Table *game, Refusal *error);

/* The observation of the seat to move, in a game that passes that check. */
arb_status briscola_observe_turn(const Table *game, const Match *match, Observation *seen,
                                 Refusal *error);

#endif
