/* Which abilities can matter in a combat: those that may act in it, and that change the combat or
 * something that another such ability looks at. The rest are left out of the holdings. */
#ifndef MAGIC_RULES_TEXT_RELEVANCE_H
#define MAGIC_RULES_TEXT_RELEVANCE_H

#include "magic/model/position.h"

/* At the start of a turn's combat: lists the holdings, narrows them, and applies the layers. */
arb_status relevance_start(Position *position, Refusal *error);

/* The same, for all that can matter in either player's turn. */
arb_status relevance_start_for_both_turns(Position *position, Refusal *error);

/* Drops those that can no longer matter, now that the attack's triggers have resolved. */
arb_status relevance_narrow(Position *position, Refusal *error);

/* Lets the players of a position that has just been read play their tricks as is best. Where all
 * has been declared they make only the plays that are given, if there are any, and none at all
 * unless somebody has been given mana or a hand. */
arb_status tricks_allow(Position *position, Declared declared, Refusal *error);

/* Of an ability that is granted, or a token's, whose holder is not known. */
bool ability_may_matter(const Position *position, const Ability *ability);

#endif
