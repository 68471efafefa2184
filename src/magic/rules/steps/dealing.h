/* Dealing damage (120), and gaining and losing life (119). */
#ifndef MAGIC_RULES_STEPS_DEALING_H
#define MAGIC_RULES_STEPS_DEALING_H

#include "magic/rules/steps/combat.h"

/* Those of one source must be added one after another. */
void dealing_add(Combat *combat, Dealing hit);

/* Deals them all at once. */
void dealing_finish(Combat *combat, bool is_combat_damage);

/* The event is EVENT_LIFELINK or EVENT_GAINS_LIFE. */
void life_gain(Combat *combat, Event event);
void life_lose(Combat *combat, arb_magic_role role, int64_t amount);

#endif
