/* The search over divisions. The tally changes its slope only at a few amounts, the breakpoints, so
 * a best division has every target but one at a breakpoint, whatever the size of the numbers. */
#ifndef MAGIC_RULES_FIGHT_DIVISION_SEARCH_H
#define MAGIC_RULES_FIGHT_DIVISION_SEARCH_H

#include "magic/rules/fight/division.h"

/* Tries every division that could be the best. */
void division_search(Division *division);

#endif
