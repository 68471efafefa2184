/* Starting and ending a position's modifiers. Each creature holds the sum of those on it. */
#ifndef MAGIC_MODEL_MODIFIERS_H
#define MAGIC_MODEL_MODIFIERS_H

#include "magic/model/position.h"

/* Gives it its timestamp. False when out of memory. */
bool modifier_start(Position *position, Modifier modifier);

/* As position_add, for a creature whose change of size lasts until end of turn. */
arb_status position_add_modified(Position *position, arb_magic_role role, const Permanent *creature,
                                 size_t copies, Refusal *error);

/* Whether it still applies. One that has ended may stay in the list until the turn ends. */
bool modifier_applies(const Position *position, const Modifier *modifier);

/* The permanent has left the battlefield or come back, and so is a new object (400.7). */
void modifiers_end_for(Position *position, Reference reference);

/* Ends those that last until end of turn (514.2), or until the defender's next turn. */
void modifiers_end_turn(Position *position);

/* Takes those that have ended out of the list. */
void modifiers_drop_ended(Position *position);

#endif
