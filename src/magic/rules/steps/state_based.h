/* State-based actions (704), and permanents leaving the battlefield. */
#ifndef MAGIC_RULES_STEPS_STATE_BASED_H
#define MAGIC_RULES_STEPS_STATE_BASED_H

#include "magic/rules/steps/combat.h"

/* Repeats them until none applies (704.3). */
void state_based_actions(Combat *combat);

/* Adds the event of a permanent's destruction, or of its being saved by regeneration or
 * else by umbra armor (701.19a, 702.89a). */
void add_destruction(Combat *combat, Event event, bool may_regenerate);

/* Of one that has left, and is to come back as a new object (400.7). */
void attachments_shed(Combat *combat, Reference bearer);

/* Applies the events that have been added, in which permanents leave together. */
void departures_happen(Combat *combat);

#endif
