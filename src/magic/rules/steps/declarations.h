/* The events of declaring attackers and blockers, and of the keywords that trigger then. */
#ifndef MAGIC_RULES_STEPS_DECLARATIONS_H
#define MAGIC_RULES_STEPS_DECLARATIONS_H

#include "magic/model/position.h"

/* Each adds to the trace, and applies nothing. */
void trace_attackers(const Position *position, Trace *trace);
void trace_blockers(const Position *position, Trace *trace);

/* Bushido, rampage, afflict and flanking. It also marks the attackers that are blocked. */
void trace_block_triggers(Position *position, Trace *trace);

/* Whether the blocker was declared against the attacker or its band (702.22h), by their numbers. */
bool creatures_meet(const Position *position, uint32_t attacker, uint32_t blocker);

#endif
