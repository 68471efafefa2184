/* The general search for blocks. It asks the referee about every declaration, and so assumes
 * nothing of what the effects in play can do, but that equal creatures are interchangeable. */
#ifndef MAGIC_SEARCH_EVERY_BLOCK_H
#define MAGIC_SEARCH_EVERY_BLOCK_H

#include "magic/search/advice.h"

typedef struct {
    const Position *position; /* with a legal attack; its blocks and shares are ignored */
    int32_t keep_life;
    size_t wanted; /* choices; all but the first survive */
    Score enough;  /* stop at any blocks that score no more than this */
    Quota *quota;
} BlockQuery;

/* Fills in advice that has been started, with at least one choice. Of each choice's result only the
 * score and `proven` are set. */
arb_status every_block_search(const BlockQuery *query, Advice *advice, Refusal *error);

#endif
