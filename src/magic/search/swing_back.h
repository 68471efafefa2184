/* Whether any legal blocks of an attack leave the opponent a lethal attack in its next turn. */
#ifndef MAGIC_SEARCH_SWING_BACK_H
#define MAGIC_SEARCH_SWING_BACK_H

#include "magic/search/swing_outcome.h"

/* Sets the choice's `swing` and what goes with it. */
arb_status swing_back_judge(SwingBack *swing_back, Choice *choice, Refusal *error);

#endif
