/* A counter is a pair of rows that bound how many marked columns a set picks, from above and from
 * below. They rule nothing out, but the search can branch on their limits. Where many columns are
 * alike, that settles far more than a branch on any one of them. */
#ifndef CORE_PROGRAM_COUNTERS_H
#define CORE_PROGRAM_COUNTERS_H

#include "core/program/program.h"

/* Adds one for each set that has the choice, unless the program has many lines. False when out of
 * memory. */
bool program_add_counters(Program *program);

#endif
