/* A division that the user has given. */
#ifndef MAGIC_RULES_FIGHT_DIVISION_GIVEN_H
#define MAGIC_RULES_FIGHT_DIVISION_GIVEN_H

#include "magic/rules/fight/division.h"

/* Takes the user's shares, if there are any for this creature; then `found` says they are legal. */
bool division_given(Division *division);

/* Whether any creature of the fight has a share, in either step. No creatures may be pooled. */
bool given_applies(const Given *given, const Fight *fight);

/* Each returns false after it has refused the user's shares. */
bool given_refuse_trample(const Given *given, const Fight *fight, const Combatant *blocker);
bool given_check_idle(const Given *given, const Fight *fight, size_t combatant);

#endif
