/* The swaps of a stated position, and the cards that every seat saw taken. */
#ifndef BRISCOLA_RULES_STATED_SWAPS_H
#define BRISCOLA_RULES_STATED_SWAPS_H

#include "briscola/model/stated.h"
#include "briscola/model/table.h"
#include "core/refusal.h"

/* All that can be told without knowing who played each card. */
arb_status briscola_check_stated_swaps(const StatedPosition *stated, int stock_size,
                                       Refusal *error);

/* The rest are for a game that has the cards played and the mover's hand, and no other as yet. */
arb_status briscola_place_stated_swaps(const StatedPosition *stated, Table *game, Refusal *error);

/* Gives a seat a card that it took face up, unless it has played it. False if it cannot have. */
bool briscola_place_face_up(Table *game, arb_card card, int seat);

#endif
