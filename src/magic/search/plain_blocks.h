/* The best blocks in a plain position. */
#ifndef MAGIC_SEARCH_PLAIN_BLOCKS_H
#define MAGIC_SEARCH_PLAIN_BLOCKS_H

#include "magic/search/advice.h"

typedef struct {
    const Position *position; /* its blocks and shares are ignored */
    int32_t keep_life;
    size_t wanted;              /* choices; all but the first survive */
    Score enough;               /* stop at any blocks that score no more than this */
    Quota *quota;               /* whose budget pays */
    const arb_search *settings; /* for workers; may be NULL */
} BlockQuery;

/* Fills in advice that has been started, with at least one choice. Of each choice's result only the
 * score and `proven` are set. Clears *saw_all if it may have missed blocks that tie. */
arb_status plain_blocks_search(const BlockQuery *query, Advice *advice, bool *saw_all,
                               Refusal *error);

#endif
