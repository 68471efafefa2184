/* Fills each band's pool with groups, for the master problem to choose from. */
#ifndef MAGIC_SEARCH_BLOCKS_PRICING_H
#define MAGIC_SEARCH_BLOCKS_PRICING_H

#include "magic/search/blocks/state.h"

/* Fills in the problem and the requirements, and leaves legal blocks in `fallback`. */
arb_status problem_prepare(BlockSearch *search, Refusal *error);

/* Fills in each band's pool. */
arb_status pools_generate(BlockSearch *search, Refusal *error);

/* Fills in the partial ones again, out of the reserve, and first all that are of another policy. */
arb_status pools_complete(BlockSearch *search, Refusal *error);

size_t pools_partial(const BlockSearch *search);

/* Puts a copy in the place of each partial pool, for the next two to change. It stays partial.
 * False when out of memory. */
bool pools_start_pricing(BlockSearch *search);

/* There are prices for each stage up to this one, and both leave out the groups that an earlier
 * stage does not want. This adds each band's cheapest, and sets the stage's `least` and `total`. */
arb_status pools_price(BlockSearch *search, Prices *prices, size_t stage, Round *round,
                       Refusal *error);

/* This leaves in each pool the groups that the stage wants, unless it is stopped. */
arb_status pools_list(BlockSearch *search, Prices *prices, size_t stage, Round *round,
                      Refusal *error);

#endif
