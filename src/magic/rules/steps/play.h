/* One line of play, step by step (506.1). */
#ifndef MAGIC_RULES_STEPS_PLAY_H
#define MAGIC_RULES_STEPS_PLAY_H

#include "magic/rules/steps/damage.h"

/* Each makes the combat illegal if a declaration is, unless `error` is NULL. Then it is set to the
 * reason, and that status is returned. */

/* The beginning of combat, and the declare attackers step. */
arb_status play_opening(Combat *combat, Refusal *error);

/* From the declaration of blockers to the end of combat. */
arb_status play_from_blocks(Combat *combat, Assignment *assignment, Refusal *error);

#endif
