/* An attack against which one set of blocks after another is declared. */
#ifndef MAGIC_SEARCH_RACE_BLOCKING_H
#define MAGIC_SEARCH_RACE_BLOCKING_H

#include "magic/search/race/space.h"
#include "magic/search/race/tables.h"

/* A digit is the number of the attacker that a creature blocks. One that can block several has a
 * digit for each. */
typedef struct {
    Tables *tables;
    Position *position;
    Space space;
    Digit *digits; /* room for one row */
    bool *allowed;
    uint32_t *counts; /* of each attacker's blockers */
    int64_t most_requirements;
    bool needs_check; /* blocks may be illegal as a whole, though each group is legal */
} Blocking;

/* Unless the position fits a plain board, the attack's triggers have resolved. False when the
 * search gives up. Free it either way. */
bool blocking_start(Blocking *blocking, Tables *tables, Position *position);
void blocking_free(Blocking *blocking);

/* False if they are illegal. */
bool blocking_declare(const Blocking *blocking, const Digit *digits);

/* Each sets `digits` and returns them: for the blocks that the position has, */
const Digit *blocking_read(const Blocking *blocking);

/* for legal blocks that are none unless some are required, */
const Digit *blocking_least(const Blocking *blocking);

/* and for the best by the score of this one combat, were the text to do no more. They may be
 * illegal. */
const Digit *blocking_guess(const Blocking *blocking, int64_t life_to_keep);

#endif
