/* What a creature is worth when the user does not say. */
#ifndef MAGIC_MODEL_WORTH_H
#define MAGIC_MODEL_WORTH_H

#include "magic/model/permanent.h"

/* By its size and keywords: 1 or more. */
int32_t default_worth(const Permanent *creature);

#endif
