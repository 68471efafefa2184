/* Continuous effects, in the layers of rule 613. */
#ifndef MAGIC_RULES_TEXT_LAYERS_H
#define MAGIC_RULES_TEXT_LAYERS_H

#include "magic/rules/steps/combat.h"

/* Works out every permanent's traits from its own, and who has which abilities. Among static
 * abilities the timestamps go by the order of the holdings. False when out of memory. */
bool layers_apply(Position *position);

/* The same in a combat, if anything that an effect looks at has changed. */
void layers_refresh(Combat *combat);

/* Sets the sizes that are known, which a Scope that is `in_layers` goes by. True if any moved. */
bool layers_note_sizes(Position *position);

/* Tells which static abilities are at work, and the sizes that they give. */
void layers_tell(Combat *combat);

/* Adds the permanent's abilities to the own holdings. False when out of memory. */
bool holdings_add(Position *position, Reference holder);

#endif
