/* Continuous effects, in the layers of rule 613. */
#ifndef MAGIC_RULES_TEXT_LAYERS_H
#define MAGIC_RULES_TEXT_LAYERS_H

#include "magic/model/position.h"

/* Works out every permanent's traits from its own, and who has which abilities. Among static
 * abilities the timestamps go by the order of the holdings. False when out of memory. */
bool layers_apply(Position *position);

/* Sets the sizes that are known, which a Scope that is `in_layers` goes by. True if any moved. */
bool layers_note_sizes(Position *position);

/* Adds the permanent's abilities to the own holdings. False when out of memory. */
bool holdings_add(Position *position, Reference holder);

#endif
