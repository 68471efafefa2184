/* Chvátal-Gomory cuts. Add up the rows and sets with any multipliers of 0 or more, and round the
 * amounts and the limit down: every whole solution keeps to the new row. The simplex only suggests
 * the multipliers. */
#ifndef CORE_PROGRAM_CUTS_H
#define CORE_PROGRAM_CUTS_H

#include "core/program/program.h"

/* Adds rows that no solution breaks and relaxed solutions do, in rounds, until there are no more or
 * the relaxed cost is past the ceiling. False when out of memory. */
bool program_cut(Program *program, int64_t ceiling, Quota *quota);

#endif
