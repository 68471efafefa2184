/* Abilities trigger (603.2), and replacement effects are found (614). */
#ifndef MAGIC_RULES_STEPS_NOTICE_H
#define MAGIC_RULES_STEPS_NOTICE_H

#include "magic/rules/steps/combat.h"

void notice_among_holdings(Combat *combat, const Happening *happening);

/* Those that it triggers wait to go on the stack. Start a new batch unless it comes together with
 * the last. */
static inline void notice(Combat *combat, Happening happening) {
    if (combat->position->footprint.listens & happening.on)
        notice_among_holdings(combat, &happening);
}

/* The amount as replacement effects leave it. What else they do waits, as a trigger would, for
 * replacements_finish. */
int64_t replacements_apply(Combat *combat, Happening happening, bool is_preventable);

/* Whether an ability that acts only once each turn has. */
bool has_triggered(const Position *position, const Trigger *trigger);

void combat_remember(Combat *combat, Memory memory);

#endif
