/* Blocking requirements: "must block", "must be blocked" and lures. Blocks must meet as many as any
 * blocks that break no restriction can (509.1c), so legality itself takes a search. */
#ifndef MAGIC_RULES_DECLARE_REQUIREMENTS_H
#define MAGIC_RULES_DECLARE_REQUIREMENTS_H

#include "core/search.h"
#include "magic/rules/declare/attack.h"
#include "magic/rules/declare/fight_list.h"

bool attack_has_requirements(const Attack *attack);

/* The most that can be met, and a plan that meets them. It has a budget of its own, since no answer
 * is of use without it, and refuses with ARB_LIMIT if that is not enough. The payer, if not
 * NULL, is charged afterwards, and may cancel a long search. */
arb_status requirements_find(const Attack *attack, int64_t *most, Block *plan, Quota *payer,
                             Refusal *error);

/* Refuses blocks that meet fewer, and names one that they should have met. */
arb_status requirements_check(const Position *position, const FightList *list, Refusal *error);

#endif
