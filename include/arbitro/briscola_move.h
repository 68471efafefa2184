/* Briscola's computer players at two, three or four seats, under any of the referee's rules. */
#ifndef ARBITRO_BRISCOLA_MOVE_H
#define ARBITRO_BRISCOLA_MOVE_H

#include "briscola_record.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As arb_briscola_choose, for the seat to move in record->game, whose match stands as
 * record->match. The rest of the record may be zero, unless it is of one hand. The player is shown
 * only what that seat may see, which in pairs includes the partner's hand once the stock is gone.
 *
 * choice->card is ARB_SWAP when the seat should take the turn-up first. The options are then for
 * the hand that it has after that. */
ARB_API arb_status arb_briscola_choose_move(const arb_briscola_record *record,
                                            arb_briscola_player player, const arb_search *search,
                                            arb_briscola_choice *choice, arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
