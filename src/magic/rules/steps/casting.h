/* Casting a spell and activating an ability (601, 602). */
#ifndef MAGIC_RULES_STEPS_CASTING_H
#define MAGIC_RULES_STEPS_CASTING_H

#include "magic/rules/steps/combat.h"

/* Why the holding's trick cannot be played now, as the rest of a sentence; or NULL. */
const char *trick_obstacle(const Combat *combat, const Holding *holding);

/* Has its controller make the choices and pay, and puts it on the stack. False, with the line left
 * unfit to go on, if what is given or worth trying leaves no legal choice. */
bool trick_play(Combat *combat, const Holding *holding);

#endif
