/* Crewing Vehicles (702.122). */
#ifndef MAGIC_RULES_STEPS_CREW_H
#define MAGIC_RULES_STEPS_CREW_H

#include "magic/rules/steps/combat.h"

/* The attacking player crews those that attack, with creatures that stay home, and the defender any
 * that it likes. A crew has no member that it could do without. What triggers is left waiting. */
void vehicles_crew(Combat *combat, arb_magic_role role, bool may_wait);

#endif
