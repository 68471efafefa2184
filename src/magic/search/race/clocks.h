/* A clock is the number of attacks that a player needs to win. These bound it without a search. */
#ifndef MAGIC_SEARCH_RACE_CLOCKS_H
#define MAGIC_SEARCH_RACE_CLOCKS_H

#include "magic/search/race/forms.h"

/* False if the player could not win in so many attacks, even if none were blocked. */
bool clock_may_run_out(const Tables *tables, const PlainBoard *board, arb_magic_role role,
                       uint32_t attacks);

/* Whether it wins in so many with only the creatures that nothing can block, if it lives. */
bool clock_must_run_out(const Tables *tables, const PlainBoard *board, arb_magic_role role,
                        uint32_t attacks);

/* All that the player's creatures can do. */
Capabilities side_capabilities(const Tables *tables, const Side *side);

#endif
