/* What the estimate sees of one creature. */
#ifndef MAGIC_SEARCH_RACE_PROFILE_H
#define MAGIC_SEARCH_RACE_PROFILE_H

#include "magic/model/permanent.h"

enum { PROFILE_PARTS = 16 };

typedef struct {
    int32_t damage;   /* unblocked, with poison as twice as much; 0 if it can never attack */
    int32_t strength; /* its default worth */
    int32_t least_blockers;
    int16_t parts[PROFILE_PARTS]; /* which add up over a side, in the units of the inputs */
} Profile;

Profile profile_of(const Permanent *creature, bool ever_attacks);

#endif
