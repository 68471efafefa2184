/* A race by the book: every attack, opening, block and division is put to the step referee, with no
 * table, clock, or grouping of equal creatures. */
#ifndef TESTS_RACE_TWIN_H
#define TESTS_RACE_TWIN_H

#include "magic/search/advice.h"

/* Holds `race`, `attack --ahead`, `block --ahead` and the warnings of the plain advice to the twin,
 * and returns a fault in words or NULL. Counts the position in *compared unless the twin gave up.
 */
const char *race_fault(const Position *position, uint32_t turns, const arb_search *settings,
                       uint64_t *compared);

#endif
