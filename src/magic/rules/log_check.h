/* Holding the referee to what a log says came of a combat's damage. */
#ifndef MAGIC_RULES_LOG_CHECK_H
#define MAGIC_RULES_LOG_CHECK_H

#include "magic/model/log.h"

typedef enum { NOT_CHECKED, REFEREE_AGREES, REFEREE_DIFFERS } LogCheck;

/* Of the position before damage: by who died, and by both life totals. A combat is not checked if
 * no damage was dealt, something else happened amid it, or a planeswalker was attacked. */
arb_status log_check(const LoggedPosition *logged, LogCheck *check, Refusal *error);

#endif
