/* Where rules text will change nothing more, the fast referee and searches can take over. */
#ifndef MAGIC_RULES_TEXT_PLAIN_H
#define MAGIC_RULES_TEXT_PLAIN_H

#include "magic/model/position.h"

/* Whether the rest of this combat is that of a plain position, whoever attacks and blocks. */
bool position_can_be_plain(const Position *position);

/* Leaves each permanent with the traits that it has now, and no abilities. */
void position_make_plain(Position *position);

/* As position_copy. The copy is made plain if that changes neither this combat nor the next. */
arb_status position_copy_plainly(const Position *from, Position *to, Refusal *error);

#endif
