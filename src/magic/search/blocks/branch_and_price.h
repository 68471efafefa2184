/* The best blocks against one attack whose fights are independent. They add up, so choosing one
 * group for each band, with no blocker used twice and no lethal total, is an integer program with a
 * column for each group. */
#ifndef MAGIC_SEARCH_BLOCKS_BRANCH_AND_PRICE_H
#define MAGIC_SEARCH_BLOCKS_BRANCH_AND_PRICE_H

#include "magic/search/blocks/state.h"

typedef struct {
    Score score; /* of BlockSearch.plan */
    Score bound; /* no blocks have less */
    bool exact;  /* all damage was divided as is best; if not, the true score may be higher */
    bool proven; /* and the score is the bound */
} BlockResult;

/* Leaves the best blocks in `plan` or, as soon as it has some, any that score at most `enough`. */
arb_status block_search_solve(BlockSearch *search, Score enough, BlockResult *result,
                              Refusal *error);

/* After a lethal result, changes `plan` to the blocks that come nearest to surviving. If one part
 * alone is always lethal, *part is that and *least its least; otherwise it is TALLY_MATERIAL. */
arb_status block_search_come_nearest(BlockSearch *search, TallyPart *part, int64_t *least,
                                     Refusal *error);

#endif
