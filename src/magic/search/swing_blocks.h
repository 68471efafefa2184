/* The search for blocks after which the swing back is lethal. It gives each attacker in turn every
 * group of the blockers that are left, and stops where the defender has lost or where even the
 * worst that could follow is safe. */
#ifndef MAGIC_SEARCH_SWING_BLOCKS_H
#define MAGIC_SEARCH_SWING_BLOCKS_H

#include "magic/search/swing_outcome.h"

/* Sets the choice's `swing`, to SAFE after all blocks, LETHAL or UNKNOWN, and its `costliest`.
 * `trial` has the same attack. With a lethal verdict it is left with the blocks. */
arb_status swing_blocks_search(SwingBack *swing_back, Choice *choice, Choice *trial,
                               Refusal *error);

#endif
