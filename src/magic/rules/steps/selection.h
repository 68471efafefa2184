/* Choosing targets (115), and other permanents and players. */
#ifndef MAGIC_RULES_STEPS_SELECTION_H
#define MAGIC_RULES_STEPS_SELECTION_H

#include "magic/rules/steps/combat.h"
#include "magic/rules/text/evaluate.h"

bool selections_are_possible(const Combat *combat, const Trigger *trigger,
                             const Selection *selections);

/* Fills the trigger's slots. False if one that must be filled cannot be. */
bool selections_make(Combat *combat, Trigger *trigger, const Selection *selections,
                     arb_magic_role chooser);

/* Sets the trigger's mode and targets. A mode may be chosen only if it has its targets (700.2b).
 * False if none has. */
bool mode_choose(Combat *combat, Trigger *trigger);

/* As the ability resolves, empties the slots of targets that are no longer legal. False if it then
 * does nothing (608.2b), or ward counters it. */
bool selections_check_targets(Combat *combat, Trigger *trigger, const Selection *selections);

/* Whether nothing in this combat could tell the two apart. */
bool references_are_alike(const Position *position, Reference one, Reference other);

#endif
