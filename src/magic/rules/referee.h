/* A whole combat: its fights played together, and the result read from their events. */
#ifndef MAGIC_RULES_REFEREE_H
#define MAGIC_RULES_REFEREE_H

#include "core/search.h"
#include "magic/rules/declare/fight_list.h"

typedef arb_magic_result Result;

/* The least of each part that loses the game; NEVER for the parts of the score. */
Tally lethal_tally(const arb_magic_side *defender, int32_t keep_life);

/* Refuses an illegal attack or block. */
arb_status referee_check(const Board *board, arb_error *error);

/* Starts a budget for dividing damage. */
void referee_budget(Budget *budget, const arb_search *search);

/* Plays a combat whose declarations are known to be legal. */
arb_status referee_play(const Board *board, int32_t keep_life, Quota *quota, Result *result,
                        arb_error *error);

/* The first creature attacks alone and the second blocks it, whatever would forbid that. The
 * players are left out of it: nobody loses, and their lives start from 0. */
arb_status referee_duel(const Creature *first, const Creature *second, Result *result,
                        arb_error *error);

/* Takes over the trace's events, and fills in the result from those before the game ends. */
arb_status result_read(const Board *board, Trace *trace, bool can_lose, Result *result,
                       arb_error *error);

#endif
