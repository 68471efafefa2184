/* Plays a fight to its end, with each player's damage divided as is best for that player. */
#ifndef MAGIC_RULES_FIGHT_DIVIDER_H
#define MAGIC_RULES_FIGHT_DIVIDER_H

#include "magic/rules/fight/division.h"

/* Plays a copy of the combatants, the attacker making one part of the tally greatest and then the
 * score. The ended fight's combatants last until the next play. False when the given shares are
 * illegal. */
bool divider_play(Divider *divider, const Fight *start, TallyPart aim, Fight *end);

/* The best score that the attacker can have, and in each other part the most that it can reach
 * by aiming there. Only the parts in the set `wanted` are aimed at. Its combatants may be read only
 * if that is empty. */
bool divider_weigh(Divider *divider, const Fight *start, unsigned wanted, Fight *end);

void divider_free(Divider *divider);

#endif
