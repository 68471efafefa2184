/* Continuous effects while a combat goes on. */
#ifndef MAGIC_RULES_STEPS_STATICS_H
#define MAGIC_RULES_STEPS_STATICS_H

#include "magic/rules/steps/combat.h"

/* Applies the layers again, if anything that an effect looks at has changed. */
void layers_refresh(Combat *combat);

/* Tells which static abilities are at work, and the sizes that they give. */
void layers_tell(Combat *combat);

#endif
