/* What is worked out about an attack before any blocks are chosen. */
#ifndef MAGIC_SEARCH_BLOCKS_PRICING_H
#define MAGIC_SEARCH_BLOCKS_PRICING_H

#include "magic/search/blocks/state.h"

/* Fills in the problem and the requirements, and leaves legal blocks in `fallback`. */
arb_status problem_prepare(BlockSearch *search, arb_error *error);

/* The parts that could be lethal in the attack as it stands. */
unsigned attack_dangers(const BlockSearch *search);

/* Fills in each band's pool. */
arb_status pools_generate(BlockSearch *search, arb_error *error);

/* Fills in the partial ones again, out of the reserve. With a tariff from master_price, it leaves
 * out groups that are in no blocks with as little material as `ceiling`. */
arb_status pools_extend(BlockSearch *search, const Duals *duals, int64_t ceiling, arb_error *error);

size_t pools_partial(const BlockSearch *search);

/* A made-up group that uses no blocker and is, in every way, at least as good as any real one. */
Group band_relaxation(const BlockSearch *search, const Band *band);

#endif
