/* Asking the referee about an exchange of the turn-up, without making it. */
#ifndef BRISCOLA_RULES_OPEN_SWAP_H
#define BRISCOLA_RULES_OPEN_SWAP_H

#include "briscola/rules/referee.h"

/* The exchange that some seat may make now. False when there is none. */
static inline bool briscola_open_swap(const Table *game, Swap *swap) {
    Table after = *game;
    if (briscola_play(&after, ARB_SWAP, NULL) != ARB_OK) return false;
    *swap = after.swaps[game->swap_count];
    return true;
}

#endif
