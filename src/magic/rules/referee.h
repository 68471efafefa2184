/* The referee of a whole combat. The position has passed position_check. */
#ifndef MAGIC_RULES_REFEREE_H
#define MAGIC_RULES_REFEREE_H

#include "core/search.h"
#include "magic/rules/result.h"

/* Refuses an illegal source of a share and, in a plain position, an illegal attack or block. */
arb_status referee_check(const Position *position, Refusal *error);

/* Starts a budget for dividing damage. */
void referee_budget(Budget *budget, const arb_search *search);

/* Plays a combat that has passed that check, and leaves the position as the combat
 * does. `keep_life` is as for combat_start. Free the result whether this succeeds or not. */
arb_status referee_play(Position *position, int32_t keep_life, Quota *quota, Result *result,
                        Refusal *error);

/* The same for a position that is not wanted afterwards, and so may be made plain. */
arb_status referee_judge(Position *position, int32_t keep_life, Quota *quota, Result *result,
                         Refusal *error);

/* Checks the declarations and plays them, on a copy. */
arb_status referee_combat(const Position *position, int32_t keep_life, const arb_search *search,
                          Result *result, Refusal *error);

#endif
