/* How a move's type meets its target. */
#ifndef POKEMON_RULES_BATTLE_CHART_H
#define POKEMON_RULES_BATTLE_CHART_H

#include "pokemon/rules/battle/referee.h"

/* Sets the effectiveness of the move that is under way. False if its type cannot reach the target.
 */
bool chart_meet(Referee *referee);

#endif
