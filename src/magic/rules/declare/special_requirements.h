/* Blocking requirements (509.1c) beside the special rules that the integer program of
 * requirements.c has no rows for. It is a plain search, with a bound. */
#ifndef MAGIC_RULES_DECLARE_SPECIAL_REQUIREMENTS_H
#define MAGIC_RULES_DECLARE_SPECIAL_REQUIREMENTS_H

#include "magic/model/position.h"

/* As blocks_most_requirements. */
arb_status special_requirements_find(const Position *position, int64_t *most, Position *legal,
                                     Refusal *error);

#endif
