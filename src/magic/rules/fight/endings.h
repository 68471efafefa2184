/* Every way in which the fight of one attacker can end, by how it divides its damage. A race needs
 * them all, since the division with the best score may not be the one that wins. */
#ifndef MAGIC_RULES_FIGHT_ENDINGS_H
#define MAGIC_RULES_FIGHT_ENDINGS_H

#include "core/search.h"
#include "magic/model/position.h"
#include "magic/rules/fight/fight.h"

enum { ENDING_BLOCKER_LIMIT = 16, ENDING_ROOM = ENDING_BLOCKER_LIMIT + 1 };

/* In each array the attacker, or the player that it attacks, comes before the blockers. */
typedef struct {
    Fight fight;
    Combatant combatants[ENDING_ROOM];
    Return returns[ENDING_ROOM];     /* of the dead */
    int64_t amounts[2][ENDING_ROOM]; /* that the attacker assigned, by arb_magic_step */
} Ending;

typedef void EndingFn(void *data, const Ending *ending);

/* The creatures are an attacker as it was declared and its blockers, of which none has banding.
 * Equal ones are the same pointer, side by side. An ending may come twice, and none comes in which
 * a trampler holds back damage for nothing. False if the budget runs out. */
bool endings_each(const Permanent *const *creatures, size_t count, Quota *quota, EndingFn *visit,
                  void *data);

/* One of them as the combat leaves it, in all that outlasts the turn. */
Permanent ending_creature(const Ending *ending, size_t at);

/* Adds the attacker's division to the position, in which the creatures have these numbers. */
arb_status ending_add_shares(const Ending *ending, const uint32_t *numbers, Position *position,
                             Refusal *error);

#endif
