/* Blocking requirements: "must block", "must be blocked" and lures. Blocks must meet as many as any
 * blocks that break no restriction can (509.1c), so legality itself takes a search. */
#ifndef MAGIC_COMBAT_DUTIES_H
#define MAGIC_COMBAT_DUTIES_H

#include "core/search.h"
#include "magic/combat/assault.h"
#include "magic/combat/field.h"

bool creature_sets_duty(const Creature *creature, arb_magic_role role);
bool assault_has_duties(const Assault *assault);

/* The most that can be met, and a plan that meets them. It has a budget of its own, since no answer
 * is of use without it, and refuses with ARB_LIMIT if that is not enough. The payer, if not
 * NULL, is charged afterwards. */
arb_status duties_find(const Assault *assault, int64_t *most, Post *plan, Quota *payer,
                       arb_error *error);

/* Refuses blocks that meet fewer, and names one that they should have met. */
arb_status duties_check(const Board *board, const Field *field, arb_error *error);

#endif
