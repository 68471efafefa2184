/* A position in which one attack after another is declared. */
#ifndef MAGIC_SEARCH_RACE_ATTACKING_H
#define MAGIC_SEARCH_RACE_ATTACKING_H

#include "magic/rules/declare/partition.h"
#include "magic/search/race/space.h"
#include "magic/search/race/tables.h"

/* A digit is how many of one kind attack. */
typedef struct {
    Position *position;
    Partition attackers;
    Space space;
    Digit *digits; /* room for one row */
} Attacking;

/* Creatures that are marked `home` stay there. False when the search gives up. Free it either way.
 */
bool attacking_start(Attacking *attacking, Tables *tables, Position *position);
void attacking_free(Attacking *attacking);

/* With rules text the attack may still turn out to be illegal. */
void attacking_declare(const Attacking *attacking, const Digit *digits);

/* Each sets `digits` and returns them: for the attack that another position declares, and for the
 * smallest or the largest. */
const Digit *attacking_read(const Attacking *attacking, const Position *declared);
const Digit *attacking_extreme(const Attacking *attacking, bool largest);

/* Likewise for the best by the score of this one combat that a short search finds. */
const Digit *attacking_guess(const Attacking *attacking, Tables *tables, const Position *start);

#endif
