/* Parting one line into the two operands of a judge. */
#ifndef CORE_PAIR_H
#define CORE_PAIR_H

#include "core/refusal.h"

typedef bool OperandTest(Text operand, void *state);

/* Parts the line at `vs` or a tab; failing that at a semicolon, comma or space, where only one such
 * place leaves two operands that pass the test. A line with a single gap is parted untested, and
 * where just one side passes the parting is still made, so that the caller's parser names the
 * fault. `what` is the operands in the plural, for refusals. */
arb_status pair_split(Text line, const char *what, OperandTest *test, void *state, Text pair[2],
                      Refusal *error);

#endif
