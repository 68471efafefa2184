/* Working out what an ability can do from its terms. */
#ifndef MAGIC_MODEL_FOOTPRINT_H
#define MAGIC_MODEL_FOOTPRINT_H

#include "magic/model/ability.h"

/* The abilities that it grants, and those of its tokens, must have theirs already. */
Footprint ability_footprint(const Ability *ability);
Footprint actions_footprint(const Action *actions);

/* The Aspects that it looks at. */
uint32_t test_reads(const Test *test);

/* What a candidate can be, going by the words alone. */
unsigned test_sorts(const Test *test);

/* Calls `visit` for each test and amount in the ability, but not in those that it grants. Either
 * argument is NULL. */
typedef void TermFn(void *data, const Test *test, const Amount *amount);
void ability_each_term(const Ability *ability, TermFn *visit, void *data);

/* Calls `visit` for what the ability grants, and for each token that it makes. */
typedef void TraitsFn(void *data, const struct Permanent *traits);
void ability_each_traits(const Ability *ability, TraitsFn *visit, void *data);

#endif
