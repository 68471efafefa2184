/* Column generation: fills each band's pool with groups, for the master problem to choose from. */
#ifndef MAGIC_SEARCH_BLOCKS_PRICING_H
#define MAGIC_SEARCH_BLOCKS_PRICING_H

#include "core/program/duals.h"
#include "magic/search/blocks/state.h"

/* Fills in the problem and the requirements, and leaves legal blocks in `fallback`. */
arb_status problem_prepare(BlockSearch *search, Refusal *error);

/* Fills in each band's pool. */
arb_status pools_generate(BlockSearch *search, Refusal *error);

/* Fills in the partial ones again, out of the reserve. With duals from master_price, it leaves
 * out groups that are in no blocks with as little material as `ceiling`. */
arb_status pools_extend(BlockSearch *search, const Duals *duals, int64_t ceiling, Refusal *error);

size_t pools_partial(const BlockSearch *search);

#endif
