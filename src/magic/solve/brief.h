/* What is worked out about an attack before any blocks are chosen. */
#ifndef MAGIC_SOLVE_BRIEF_H
#define MAGIC_SOLVE_BRIEF_H

#include "magic/solve/defence.h"

/* Fills in the brief and the duties, and leaves legal blocks in `fallback`. */
arb_status defence_prepare(Defence *defence, arb_error *error);

/* The parts that could be lethal in the assault as it stands. */
unsigned defence_dangers(const Defence *defence);

/* Fills in each party's roster. */
arb_status defence_muster(Defence *defence, arb_error *error);

/* Fills in the partial ones again, out of the reserve. With a tariff from picks_price, it leaves
 * out groups that are in no blocks with as little material as `ceiling`. */
arb_status defence_deepen(Defence *defence, const Tariff *tariff, int64_t ceiling,
                          arb_error *error);

size_t defence_partial_rosters(const Defence *defence);

/* A made-up group that uses no blocker and is, in every way, at least as good as any real one. */
Group party_hope(const Defence *defence, const Party *party);

#endif
