/* The divisions of damage that the user gave. */
#ifndef MAGIC_RULES_FIGHT_DIVISION_GIVEN_H
#define MAGIC_RULES_FIGHT_DIVISION_GIVEN_H

#include "magic/rules/fight/fight.h"

typedef struct {
    const arb_magic_share *shares; /* in the order of shares_sort */
    size_t count;
    const uint32_t *numbers; /* as in Trace; every combatant is then one creature */
    arb_error *error;        /* why a fight with these shares is refused */
} Given;

/* By side, step, source and target. */
void shares_sort(arb_magic_share *shares, size_t count);

/* Whether any creature of the fight has a share, in either step. */
bool given_applies(const Given *given, const Fight *fight);

/* Each explains a refusal of the user's shares, and returns false. */
bool given_refuse_trample(const Given *given, const Fight *fight, const Combatant *blocker);
bool given_check_idle(const Given *given, const Fight *fight, size_t combatant);

#endif
