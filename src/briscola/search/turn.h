/* The one way from a game to the players: which games they know, and what they are shown. */
#ifndef BRISCOLA_SEARCH_TURN_H
#define BRISCOLA_SEARCH_TURN_H

#include "briscola/model/observation.h"
#include "briscola/model/record.h"

/* The computer plays at two, three or four seats. */
arb_status briscola_check_computer_seats(int seats, Refusal *error);

/* Refuses all but an unfinished game from a whole deal, at such a table. */
arb_status briscola_check_playable(const Table *game, Refusal *error);

/* The observation of the seat to move, in a game that passes that check. */
arb_status briscola_observe_turn(const Table *game, const Match *match, Observation *seen,
                                 Refusal *error);

/* The same for a record's game, or for an earlier moment of it. It refuses a seat whose hand the
 * record does not hold, and shows a partner's only if the record has come to know it. */
arb_status briscola_observe_record(const Record *record, const Table *game, Observation *seen,
                                   Refusal *error);

#endif
