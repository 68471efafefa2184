/* The events of declaring attackers and blockers, and of the keywords that trigger then. */
#ifndef MAGIC_RULES_STEPS_DECLARATIONS_H
#define MAGIC_RULES_STEPS_DECLARATIONS_H

#include "magic/model/position.h"

/* Each adds to the trace, and applies nothing. In a plain position exalted and battle cry act at
 * once; in any other they use the stack. */
void trace_attackers(const Position *position, Trace *trace);
void trace_blockers(const Position *position, Trace *trace);

/* Bushido, rampage, afflict and flanking. It also marks the attackers that are blocked. */
void trace_block_triggers(Position *position, Trace *trace);

#endif
