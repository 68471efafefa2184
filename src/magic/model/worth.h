/* What a creature is worth when the user does not say. */
#ifndef MAGIC_MODEL_WORTH_H
#define MAGIC_MODEL_WORTH_H

#include "magic/model/permanent.h"

/* By its size and keywords: 1 or more. */
int32_t default_worth(const Permanent *creature);

/* The same on a board: by its own keywords, and by its present size if its card's is such as *. */
int32_t permanent_default_worth(const Permanent *creature);

/* What the user, its text or its being a commander has added to that. */
int32_t permanent_extra_worth(const Permanent *creature);

enum { WORTH_TO_COME = INT32_MAX }; /* of such a creature, until the whole board has been read */

#endif
