/* Permanents that enter the battlefield during a combat. */
#ifndef MAGIC_RULES_STEPS_ENTERING_H
#define MAGIC_RULES_STEPS_ENTERING_H

#include "magic/rules/steps/combat.h"

enum { TOKEN_LIMIT = 1000 }; /* a side gets none that would give it more permanents */

/* The action is ACT_CREATE. A creature that is cast enters in the same way. */
void tokens_create(Combat *combat, Trigger *trigger, const Action *action, arb_magic_role role,
                   int64_t count);

/* The action is ACT_RETURN. */
void permanent_return(Combat *combat, Trigger *trigger, const Action *action, Reference card,
                      int64_t counters);

#endif
